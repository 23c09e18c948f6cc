package squash.launcher.tournament;

import java.util.List;
import squash.net.protocol.TournamentProgress;
import squash.sim.text.Words;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Standing;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** Where an entrant stands, and whom they play next, in one line. */
public final class EntrantStatus {
    private EntrantStatus() {}

    public static String of(String name, TournamentProgress progress) {
        return progress.draw()
                        .lastOf(name)
                        .filter(Fixture::isWalkover)
                        .map(last -> walkover(name, last))
                        .orElse("")
                + standing(name, progress);
    }

    private static String walkover(String name, Fixture fixture) {
        return fixture.winner().equals(name)
                ? fixture.opponentOf(name) + " left, you win. "
                : "You were away, so " + fixture.winner() + " wins. ";
    }

    private static String standing(String name, TournamentProgress progress) {
        Draw draw = progress.draw();
        Tournament tournament = draw.tournament();
        TournamentSetup terms = tournament.terms();
        int size = tournament.entrants().size();
        if (progress.waits()) {
            return TournamentProgress.WAITING;
        }
        if (!tournament.started()) {
            return "You have entered " + terms.name() + ". "
                    + (terms.players() == TournamentSetup.UNTIL_TOLD
                            ? "It has " + Words.count(size, "entrant") + ", and starts when the organiser says."
                            : "It has " + size + " of its " + terms.players() + " entrants.");
        }
        List<String> table = Standing.tableOf(draw).stream().map(Standing::name).toList();
        String place = "number " + (table.indexOf(name) + 1) + " of " + size;
        if (tournament.isOver()) {
            return table.get(0).equals(name)
                    ? "You are the champion of " + terms.name() + "!"
                    : table.get(0) + " is the champion of " + terms.name() + ". You are " + place + ".";
        }
        Fixture next = draw.nextOf(name).orElse(null);
        if (next == null) {
            return draw.isKnockout()
                    ? "You are out, and watching"
                    : "You have played everyone, and are " + place + " so far";
        }
        String round = draw.titleOf(next.round());
        String opponent = next.opponentOf(name);
        Integer secondsLeft = progress.away().get(opponent);
        if (secondsLeft != null) {
            return opponent + " has gone" + (secondsLeft > 0 ? ": " + secondsLeft + " s to come back" : "");
        } else if (next.isDue()) {
            return Words.capital(round) + " against " + opponent;
        }
        return "Next for you: "
                + (opponent.isEmpty()
                        ? draw.awaitedBy(name)
                                .map(feeder -> winnerOf(feeder, draw))
                                .orElse("")
                        : opponent)
                + " (" + round + ")";
    }

    private static String winnerOf(Fixture feeder, Draw draw) {
        return "the winner of "
                + (feeder.isDue() ? feeder.first() + " v " + feeder.second() : "a " + draw.titleOf(feeder.round()));
    }
}
