package squash.launcher.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.launcher.console.Json;
import squash.launcher.console.Table;
import squash.launcher.console.Terminal;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.BoardWatcher;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Names;
import squash.sim.game.Words;
import squash.sim.tournament.Absence;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Standing;

/** The board on a terminal: the draw or the table whenever it changes, and a line for each score that does. */
final class BoardPrinter {
    private static final Table KNOCKOUT = new Table(1, 1, 19, 0);
    private static final Table LEAGUE = new Table(1, -4, 0, Names.MAX_BYTES, -4, -4, -6, -6);

    private final Terminal terminal;
    private final boolean json;
    private final TournamentPrinter news;

    private List<String> holdUpsShown = List.of();
    private List<String> drawShown = List.of();
    private List<String> courtsShown = List.of();

    BoardPrinter(Terminal terminal, boolean json) {
        this.terminal = terminal;
        this.json = json;
        news = new TournamentPrinter(terminal, json);
    }

    void print(BoardWatcher.Overview overview) {
        TournamentProgress progress = overview.progress();
        if (json) {
            news.print(eventOf(overview), "");
            news.tell(overview);
            return;
        }
        news.tell(overview);
        List<String> draw = progress == null ? List.of() : linesOf(progress.draw());
        List<String> holdUps = progress == null ? List.of() : holdUpsOf(progress);
        holdUps.stream().filter(line -> !holdUpsShown.contains(line)).forEach(terminal::print);
        holdUpsShown = holdUps;
        if (!draw.equals(drawShown)) {
            draw.forEach(terminal::print);
        }
        List<String> courts = Stream.concat(
                        overview.locked().stream().map(BoardPrinter::wordsOf),
                        overview.courts().stream().map(BoardPrinter::lineOf))
                .toList();
        courts = progress == null && courts.isEmpty() ? List.of("No tournament, and no court") : courts;
        courts.stream().filter(line -> !courtsShown.contains(line)).forEach(terminal::print);
        drawShown = draw;
        courtsShown = courts;
    }

    private static List<String> holdUpsOf(TournamentProgress progress) {
        var lines = new ArrayList<String>(progress.waits() ? List.of(TournamentProgress.WAITING) : List.of());
        progress.absent(Absence.Reason.AWAITED).forEach(name -> lines.add("Waiting for " + name + " to press Ready"));
        progress.away().keySet().forEach(name -> lines.add(Announcements.gone(name, 0)));
        return lines;
    }

    private static List<String> linesOf(Draw draw) {
        var lines = new ArrayList<String>();
        if (draw.isKnockout()) {
            draw.fixtures().stream()
                    .filter(fixture ->
                            fixture.section() == Fixture.Section.MAIN || fixture.state() != Fixture.State.BYE)
                    .forEach(fixture -> lines.add(KNOCKOUT.row("", draw.titleOf(fixture), wordsOf(fixture, draw))));
        }
        if (draw.isKnockout() ? draw.tournament().isOver() : draw.tournament().started()) {
            lines.add(LEAGUE.row("", "", "", "won", "lost", "games", "points"));
            for (Standing line : Standing.tableOf(draw)) {
                lines.add(LEAGUE.row(
                        lines.size(),
                        "",
                        line.name(),
                        line.wins(),
                        line.losses(),
                        signed(line.games()),
                        signed(line.points())));
            }
        }
        return lines;
    }

    private static String signed(int number) {
        return (number < 0 ? "" : "+") + number;
    }

    private static String wordsOf(Fixture fixture, Draw draw) {
        return switch (fixture.state()) {
            case BYE -> fixture.first() + " has a bye";
            case DECIDED ->
                TournamentPrinter.sentenceOf(fixture, draw.tournament().terms());
            case DUE, QUEUED, LATER ->
                fixture.players().stream()
                        .map(name -> name.isEmpty() ? "?" : name)
                        .collect(Collectors.joining(" v "));
        };
    }

    /** Of a tournament that cannot be followed without its passphrase. */
    static String wordsOf(TournamentReport.Cover locked) {
        return locked.name() + " (private): " + Words.count(locked.entrants(), "entrant");
    }

    private static String lineOf(BoardWatcher.Court court) {
        String players = court.players().stream()
                .map(player -> player.name() + " " + player.points()
                        + (court.setup().hasGames()
                                ? " (" + Words.count(player.games(), "game")
                                        + (player.headStart() > 0 ? ", handicap +" + player.headStart() : "") + ")"
                                : ""))
                .collect(Collectors.joining(", "));
        return court.name() + (court.locked() ? " (private)" : "") + ": "
                + (court.hidden() > 0
                        ? Words.count(court.hidden(), "player")
                        : players.isEmpty() ? "no players" : players);
    }

    private Json eventOf(BoardWatcher.Overview overview) {
        TournamentProgress progress = overview.progress();
        Json event = news.event("board").with("name", null);
        if (progress != null) {
            event.with("name", progress.tournament().terms().name())
                    .withEach("matches", progress.draw().fixtures(), fixture -> rowOf(fixture, progress))
                    .withEach("table", Standing.tableOf(progress.draw()), BoardPrinter::rowOf);
        }
        return event.withEach("courts", overview.courts(), BoardPrinter::rowOf)
                .withEach("locked", overview.locked(), cover -> new Json()
                        .with("name", cover.name())
                        .with("entrants", cover.entrants()));
    }

    private static Json rowOf(Fixture fixture, TournamentProgress progress) {
        Json row = new Json()
                .with(
                        "state",
                        (fixture.state() == Fixture.State.QUEUED ? Fixture.State.LATER : fixture.state())
                                .name()
                                .toLowerCase(Locale.ROOT));
        if (fixture.score() != null) {
            return TournamentPrinter.resultOf(fixture, progress.tournament().terms(), row);
        }
        List<String> known =
                fixture.players().stream().filter(name -> !name.isEmpty()).toList();
        TournamentPrinter.placeOf(fixture, row).with("players", known);
        return fixture.isDue() ? row.with("court", fixture.courtIn(progress.id())) : row;
    }

    private static Json rowOf(Standing line) {
        return new Json()
                .with("name", line.name())
                .with("wins", line.wins())
                .with("losses", line.losses())
                .with("games", line.games())
                .with("points", line.points());
    }

    private static Json rowOf(BoardWatcher.Court court) {
        return new Json()
                .with("court", court.id())
                .with("name", court.name())
                .with("rules", court.setup().rules().label())
                .with("locked", court.locked())
                .with("playing", court.players().size() + court.hidden())
                .withEach("players", court.players(), player -> new Json()
                        .with("name", player.name())
                        .with("points", player.points())
                        .with("games", player.games())
                        .with("handicap", player.headStart()));
    }
}
