package squash.launcher.tournament;

import java.util.ArrayList;
import java.util.List;
import squash.net.protocol.TournamentProgress;
import squash.sim.game.Words;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Standing;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** Where an entrant stands, and whom they play next, in one line. */
public final class EntrantStatus {
    private static final int MOST_ANNOUNCED = 3;

    private EntrantStatus() {}

    /** For a window, which has any number of entrants. One who is alone there is "you". */
    public static String ofTheWindow(List<String> names, TournamentProgress progress) {
        Tournament tournament = progress.tournament();
        var lines = new ArrayList<String>();
        if (names.size() == 1) {
            lines.add(of(names.get(0), progress));
        } else if (progress.waits()) {
            lines.add(TournamentProgress.WAITING);
        } else if (names.isEmpty() && tournament.started() && !tournament.isOver()) {
            lines.add(tournament.terms().name() + " has started without you, so you are watching");
        } else if (!tournament.started()) {
            lines.add(whileOpen(tournament));
        } else {
            progress.draw().due().stream()
                    .filter(match -> names.stream().anyMatch(match::has))
                    .forEach(match -> lines.add(Words.capital(progress.draw().titleOf(match)) + ": " + match.first()
                            + " v " + match.second()));
        }
        lines.addAll(ofTheRoom(names, String.join("\n", lines), progress));
        return String.join("\n", lines);
    }

    /** What the room is told, but for what a screen with these entrants has {@code said} or shows by itself. */
    static List<String> ofTheRoom(List<String> names, String said, TournamentProgress progress) {
        Tournament tournament = progress.tournament();
        List<String> here = progress.upNext().stream()
                .filter(match -> names.stream().anyMatch(match::has))
                .map(match -> Announcements.next(match, tournament))
                .toList();
        return Announcements.of(progress).stream()
                .filter(line -> !here.contains(line) && !said.contains(line))
                .limit(MOST_ANNOUNCED)
                .toList();
    }

    public static String of(String name, TournamentProgress progress) {
        if (progress.tournament()
                        .entrant(name)
                        .filter(entrant -> entrant.is(Entrant.Flag.WITHDRAWN))
                        .isPresent()
                && !progress.tournament().isOver()) {
            return "The organiser has withdrawn you";
        }
        return progress.draw()
                        .lastOf(name)
                        .filter(Fixture::isWalkover)
                        .map(last -> walkover(name, last))
                        .orElse("")
                + standing(name, progress);
    }

    /** The organiser may have given it, so nobody is said to have gone. */
    private static String walkover(String name, Fixture fixture) {
        return (fixture.winner().equals(name) ? "You beat " + fixture.opponentOf(name) : fixture.winner() + " beat you")
                + " by a walkover. ";
    }

    private static String whileOpen(Tournament tournament) {
        int size = tournament.entrants().size();
        int places = tournament.terms().players();
        return places == TournamentSetup.UNTIL_TOLD
                ? "It has " + Words.count(size, "entrant") + ", and starts when the organiser says."
                : "It has " + size + " of its " + places + " entrants.";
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
            return "You have entered " + terms.name() + ". " + whileOpen(tournament);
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
            return draw.isKnockout() ? "You are out" : "You have played everyone, and are " + place + " so far";
        }
        String round = draw.titleOf(next);
        String opponent = next.opponentOf(name);
        Integer secondsLeft = progress.away().get(opponent);
        if (secondsLeft != null) {
            return Announcements.gone(opponent, secondsLeft);
        } else if (next.isDue()) {
            return Words.capital(round) + " against " + opponent;
        }
        return "Next for you: "
                + (opponent.isEmpty()
                        ? draw.awaitedBy(name)
                                .map(feeder -> comerFrom(feeder, next, draw))
                                .orElse("")
                        : opponent)
                + " (" + round + ")";
    }

    private static String comerFrom(Fixture feeder, Fixture next, Draw draw) {
        if (next.section() == Fixture.Section.PLATE && feeder.section() != next.section()) {
            return "someone who is still playing";
        }
        return (feeder.section() == next.section() ? "the winner of " : "the loser of ")
                + (feeder.isPaired() ? feeder.first() + " v " + feeder.second() : "a " + draw.titleOf(feeder));
    }
}
