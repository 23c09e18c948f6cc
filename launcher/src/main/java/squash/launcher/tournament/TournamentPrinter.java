package squash.launcher.tournament;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import squash.launcher.console.Json;
import squash.launcher.console.Terminal;
import squash.net.lan.Runner;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.BoardWatcher;
import squash.sim.court.Id;
import squash.sim.game.Words;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.NewResults;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** Prints who has entered, each result and the champion, as sentences or as events. */
final class TournamentPrinter {
    private final Terminal terminal;
    private final boolean json;
    private final double startedAt = Runner.seconds();
    private Id followed = Id.NOBODY;
    private Id steward = Id.NOBODY;
    private NewResults bulletin = new NewResults();
    private List<Object> toldEntries = List.of();
    private final Set<Id> toldNext = new HashSet<>();
    private boolean toldPaused;

    TournamentPrinter(Terminal terminal, boolean json) {
        this.terminal = terminal;
        this.json = json;
    }

    void tell(BoardWatcher.Overview overview) {
        Optional.ofNullable(overview.progress()).ifPresent(this::tell);
    }

    void tell(TournamentProgress progress) {
        if (!progress.id().equals(followed)) {
            followed = progress.id();
            bulletin = new NewResults();
        } else if (!progress.steward().equals(steward) && !progress.tournament().isOver()) {
            print(
                    event("takeover").with("role", "steward").with("by", progress.steward()),
                    "Another process has taken the tournament over");
        }
        steward = progress.steward();
        Draw draw = progress.draw();
        Tournament tournament = draw.tournament();
        List<Object> entries = List.of(
                followed,
                tournament.terms().name(),
                tournament.names(),
                withdrawnFrom(tournament),
                tournament.started());
        if (!entries.equals(toldEntries)) {
            toldEntries = entries;
            tellEntries(tournament);
        }
        if (tournament.proceedings().paused() != toldPaused) {
            toldPaused = !toldPaused;
            print(event("pause").with("paused", toldPaused), toldPaused ? Announcements.PAUSED : "The pause is over");
        }
        for (Fixture fixture : bulletin.newlyUndone(draw)) {
            print(
                    placeOf(fixture, event("undone")).with("players", fixture.players()),
                    Words.capital(draw.titleOf(fixture)) + ": the result of " + fixture.first() + " v "
                            + fixture.second() + " is undone");
        }
        for (Fixture fixture : bulletin.newResults(draw)) {
            print(
                    resultOf(fixture, tournament.terms(), event("result")),
                    Words.capital(draw.titleOf(fixture)) + ": " + sentenceOf(fixture, tournament.terms()));
        }
        for (Fixture fixture : progress.upNext()) {
            if (toldNext.add(fixture.courtIn(followed))) {
                print(
                        placeOf(fixture, event("next")).with("players", fixture.players()),
                        Announcements.next(fixture, tournament));
            }
        }
        toldNext.retainAll(
                draw.due().stream().map(fixture -> fixture.courtIn(followed)).toList());
        bulletin.newStandings(draw)
                .ifPresent(names -> print(
                        event("champion").with("name", names.get(0)).with("standings", names),
                        names.get(0) + " is the champion of "
                                + tournament.terms().name() + ". Then: "
                                + String.join(", ", names.subList(1, names.size()))));
    }

    Json event(String kind) {
        return new Json().with("event", kind).with("t", Runner.seconds() - startedAt);
    }

    /** Adds its round, and its section unless that is the main draw. */
    static Json placeOf(Fixture fixture, Json row) {
        row.with("round", fixture.round());
        return fixture.section() == Fixture.Section.MAIN
                ? row
                : row.with("section", fixture.section().label());
    }

    /** Adds the fields of a fixture that has a score. */
    static Json resultOf(Fixture fixture, TournamentSetup terms, Json row) {
        Score score = Objects.requireNonNull(fixture.score());
        Score counted = score.counted();
        placeOf(fixture, row)
                .with("players", fixture.players())
                .with("winner", fixture.winner())
                .with("games", List.of(counted.firstGames(), counted.secondGames()))
                .with("points", List.of(counted.firstPoints(), counted.secondPoints()))
                .with("walkover", score.walkover());
        return score.hadAHandicapOn(terms) ? row.with("handicap", true) : row;
    }

    /** "ann beat bob 2-1", or "11-7" if a match is one game, of a fixture that has a score. */
    static String sentenceOf(Fixture fixture, TournamentSetup terms) {
        Score score = Objects.requireNonNull(fixture.score());
        List<Integer> shown = score.shownOn(terms);
        return fixture.winner() + " beat " + fixture.opponentOf(fixture.winner()) + " "
                + (score.walkover() ? "by a walkover" : Collections.max(shown) + "-" + Collections.min(shown))
                + (score.hadAHandicapOn(terms) ? ", with a handicap" : "");
    }

    private void tellEntries(Tournament tournament) {
        TournamentSetup terms = tournament.terms();
        List<String> names = tournament.names();
        List<String> withdrawn = withdrawnFrom(tournament);
        print(
                event("entries")
                        .with("tournament", followed)
                        .with("name", terms.name())
                        .with("format", terms.format().label())
                        .with("entrants", names)
                        .with("started", tournament.started())
                        .with("withdrawn", withdrawn),
                terms.name()
                        + (tournament.started() ? " has started, with " : " is open, with ")
                        + Words.count(names.size(), "entrant")
                        + (names.isEmpty() ? "" : ": " + String.join(", ", names))
                        + (withdrawn.isEmpty() ? "" : ". Withdrawn: " + String.join(", ", withdrawn)));
    }

    void print(Json event, String sentence) {
        terminal.printEvent(json, () -> event, null, () -> sentence);
    }

    private static List<String> withdrawnFrom(Tournament tournament) {
        return tournament.entrants().stream()
                .filter(entrant -> entrant.is(Entrant.Flag.WITHDRAWN))
                .map(Entrant::name)
                .toList();
    }
}
