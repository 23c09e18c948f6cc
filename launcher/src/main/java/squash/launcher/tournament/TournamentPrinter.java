package squash.launcher.tournament;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import squash.launcher.console.Json;
import squash.launcher.console.Terminal;
import squash.net.lan.Runner;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.BoardWatcher;
import squash.sim.court.Id;
import squash.sim.text.Words;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.NewResults;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** Prints who has entered, each result and the champion, as sentences or as events. */
public final class TournamentPrinter {
    private final Terminal terminal;
    private final boolean json;
    private final double startedAt = Runner.seconds();
    private Id followed = Id.NOBODY;
    private Id steward = Id.NOBODY;
    private NewResults bulletin = new NewResults();
    private List<Object> toldEntries = List.of();

    public TournamentPrinter(Terminal terminal, boolean json) {
        this.terminal = terminal;
        this.json = json;
    }

    void tell(BoardWatcher.Overview overview) {
        Optional.ofNullable(overview.progress()).ifPresent(this::tell);
    }

    public void tell(TournamentProgress progress) {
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
        List<Object> entries = List.of(followed, tournament.terms().name(), tournament.names(), tournament.started());
        if (!entries.equals(toldEntries)) {
            toldEntries = entries;
            tellEntries(tournament);
        }
        for (Fixture fixture : bulletin.newResults(draw)) {
            print(
                    resultOf(fixture, tournament.terms(), event("result")),
                    Words.capital(draw.titleOf(fixture.round())) + ": " + sentenceOf(fixture, tournament.terms()));
        }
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

    /** Adds the fields of a fixture that has a score. */
    static Json resultOf(Fixture fixture, TournamentSetup terms, Json row) {
        Score score = Objects.requireNonNull(fixture.score());
        Score counted = score.counted();
        row.with("round", fixture.round())
                .with("players", fixture.players())
                .with("winner", fixture.winner())
                .with("games", List.of(counted.firstGames(), counted.secondGames()))
                .with("points", List.of(counted.firstPoints(), counted.secondPoints()))
                .with("walkover", score.walkover());
        return score.hadAHandicapOn(terms) ? row.with("handicap", true) : row;
    }

    /** "ann beat bob 2-1", of a fixture that has a score. */
    static String sentenceOf(Fixture fixture, TournamentSetup terms) {
        Score score = Objects.requireNonNull(fixture.score());
        return fixture.winner() + " beat " + fixture.opponentOf(fixture.winner()) + " "
                + (score.walkover()
                        ? "by a walkover"
                        : Math.max(score.firstGames(), score.secondGames()) + "-"
                                + Math.min(score.firstGames(), score.secondGames()))
                + (score.hadAHandicapOn(terms) ? ", with a handicap" : "");
    }

    private void tellEntries(Tournament tournament) {
        TournamentSetup terms = tournament.terms();
        List<String> names = tournament.names();
        print(
                event("entries")
                        .with("tournament", followed)
                        .with("name", terms.name())
                        .with("format", terms.format().label())
                        .with("entrants", names)
                        .with("started", tournament.started()),
                terms.name()
                        + (tournament.started() ? " has started, with " : " is open, with ")
                        + Words.count(names.size(), "entrant")
                        + (names.isEmpty() ? "" : ": " + String.join(", ", names)));
    }

    void print(Json event, String sentence) {
        terminal.printEvent(json, () -> event, null, () -> sentence);
    }
}
