package squash.net.wire;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Entry;
import squash.net.wire.message.TournamentReport;
import squash.sim.bot.Bot;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** The bytes of tournament and entry. */
final class TournamentFormat {
    private static final int MAX_FIXTURES = TournamentSetup.MAX_PLAYERS * (TournamentSetup.MAX_PLAYERS - 1) / 2;

    // A result begins with one of these, since 120 of them must fit a datagram. The last has the games added.
    private static final int UNDECIDED = 0;
    private static final int WALKOVER_TO_FIRST = 1;
    private static final int WALKOVER_TO_SECOND = 2;
    private static final int PLAYED = 3;

    private static final int GAMES_BASE = Setup.MAX_GAMES + 1;

    private TournamentFormat() {}

    static void write(Out out, TournamentReport report) {
        Tournament tournament = report.tournament();
        TournamentSetup terms = tournament.terms();
        out.name(terms.name());
        out.choice(terms.format());
        out.count(terms.players());
        out.count(terms.points());
        out.count(terms.games());
        out.count(terms.skill());
        out.mark(terms.seed());
        out.list(tournament.entrants(), entrant -> {
            out.name(entrant.name());
            out.choice(entrant.kind());
            out.mark(entrant.voice().value());
        });
        out.flag(tournament.started());
        int listed = tournament.results().keySet().stream()
                .mapToInt(number -> number + 1)
                .max()
                .orElse(0);
        out.count(listed);
        for (int number = 0; number < listed; number++) {
            write(out, tournament.results().get(number));
        }
        out.id(report.steward());
        out.count(report.epoch());
        out.count(report.revision());
        out.count(report.followers());
        out.count(report.silentMs());
    }

    static void write(Out out, Entry entry) {
        out.name(entry.name());
        out.choice(entry.kind());
        out.id(entry.steward());
        out.choice(entry.stage());
        out.id(entry.court());
        write(out, entry.score());
    }

    private static void write(Out out, @Nullable Score score) {
        if (score == null) {
            out.count(UNDECIDED);
        } else if (score.walkover()) {
            out.count(score.firstWins() ? WALKOVER_TO_FIRST : WALKOVER_TO_SECOND);
        } else {
            out.count(PLAYED + GAMES_BASE * score.firstGames() + score.secondGames());
            out.count(score.firstPoints());
            out.count(score.secondPoints());
        }
    }

    static TournamentReport report(In in) {
        var terms = new TournamentSetup(
                in.name(),
                in.choice(TournamentSetup.Format.values()),
                in.count(),
                in.count(1, Setup.MAX_POINTS),
                in.count(1, Setup.MAX_GAMES),
                in.count(Bot.MIN_SKILL, Bot.MAX_SKILL),
                in.mark());
        var tournament = new Tournament(
                terms,
                in.list(
                        terms.places(),
                        () -> new Entrant(in.name(), in.choice(RosterPlayer.Kind.values()), new Id(in.mark()))),
                in.flag(),
                results(in, terms));
        List<String> names = tournament.names();
        In.require(
                !names.contains("") && Set.copyOf(names).size() == names.size(), "a name is empty, or entered twice");
        In.require(
                !tournament.started() || names.size() >= TournamentSetup.MIN_PLAYERS, "too few have entered to start");
        In.require(Draw.of(tournament).decided().size() == tournament.results().size(), "a result is of no match");
        return new TournamentReport(
                tournament,
                in.id(),
                in.count(),
                in.count(),
                in.count(0, TournamentSetup.MAX_PLAYERS),
                in.count(0, TournamentReport.MAX_SILENT_MS));
    }

    static Entry entry(In in) {
        return new Entry(
                in.name(),
                in.choice(RosterPlayer.Kind.values()),
                in.id(),
                in.choice(Entry.Stage.values()),
                in.id(),
                played(in, resultKind(in, PLAYED)));
    }

    private static Map<Integer, Score> results(In in, TournamentSetup terms) {
        var results = new HashMap<Integer, Score>();
        int listed = in.count(0, MAX_FIXTURES);
        for (int number = 0; number < listed; number++) {
            int kind = resultKind(in, UNDECIDED);
            if (kind != UNDECIDED) {
                Score score = kind < PLAYED ? Score.walkoverTo(kind == WALKOVER_TO_FIRST, terms) : played(in, kind);
                In.require(score.isFinalOn(terms), "no match ends with those games");
                results.put(number, score);
            }
        }
        return results;
    }

    private static int resultKind(In in, int least) {
        return in.count(least, PLAYED + GAMES_BASE * GAMES_BASE - 1);
    }

    private static Score played(In in, int kind) {
        int games = kind - PLAYED;
        return new Score(
                games / GAMES_BASE,
                games % GAMES_BASE,
                in.count(0, Score.MAX_POINTS),
                in.count(0, Score.MAX_POINTS),
                false);
    }
}
