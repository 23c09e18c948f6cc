package squash.launcher.results;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.net.wire.TournamentForms;
import squash.sim.bot.Bot;
import squash.sim.bot.BotStyle;
import squash.sim.court.Id;
import squash.sim.court.Labelled;
import squash.sim.court.Names;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Score;
import squash.sim.tournament.Standing;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** A whole tournament as three tables in one CSV text: its terms, its matches and its standings. */
final class TournamentCsv {
    private static final List<String> TERMS =
            List.of("tournament", "format", "points", "games", "bounce", "handicap", "plate", "skill", "style", "draw");
    private static final List<String> MATCHES = List.of(
            "match",
            "round",
            "first",
            "second",
            "winner",
            "first games",
            "second games",
            "first points",
            "second points",
            "walkover");
    private static final List<String> STANDINGS =
            List.of("place", "name", "won", "lost", "games", "points", "entered", "kind", "seed", "late", "withdrawn");

    /** One line of a table, by its headings. */
    private record Row(long line, Map<String, String> cells) {
        String text(String column) {
            return cells.getOrDefault(column, "");
        }

        String name(String column) {
            return Names.tidy(SpreadsheetText.unguarded(text(column)));
        }

        boolean flag(String column) {
            return text(column).equalsIgnoreCase("yes");
        }

        int number(String column, int least, int most) throws IOException {
            long number = text(column).matches("-?[0-9]{1,10}") ? Long.parseLong(text(column)) : Long.MAX_VALUE;
            if (number < least || number > most) {
                throw fault("needs a number from " + least + " to " + most + " under \"" + column + "\"");
            }
            return (int) number;
        }

        <E extends Enum<E>> E choice(String column, E[] choices) throws IOException {
            return Stream.of(choices)
                    .filter(choice -> Labelled.spelling(choice.name()).equalsIgnoreCase(text(column)))
                    .findFirst()
                    .orElseThrow(() -> fault("has an unknown " + column + ", \"" + text(column) + "\""));
        }

        IOException fault(String what) {
            return new IOException("line " + line + " " + what);
        }
    }

    private TournamentCsv() {}

    /** Of one that has started. */
    static String textOf(Draw draw) throws IOException {
        Tournament tournament = draw.tournament();
        TournamentSetup terms = tournament.terms();
        var text = new StringWriter().append(ResultsCsv.BYTE_ORDER_MARK);
        try (CsvWriter csv = CsvWriter.builder().build(text)) {
            csv.writeRecord(TERMS);
            csv.writeRecord(cells(
                    SpreadsheetText.guarded(terms.name()),
                    terms.format(),
                    terms.points(),
                    terms.games(),
                    terms.bounce(),
                    terms.handicap(),
                    terms.plate(),
                    terms.skill(),
                    terms.style(),
                    terms.seed()));
            csv.writeRecord("").writeRecord(MATCHES);
            draw.fixtures().stream()
                    .filter(fixture -> fixture.state() != Fixture.State.BYE)
                    .forEach(fixture -> csv.writeRecord(cellsOf(fixture, draw)));
            csv.writeRecord("").writeRecord(STANDINGS);
            List<Standing> table = Standing.tableOf(draw);
            for (Standing line : table) {
                Entrant entrant = tournament.entrant(line.name()).orElseThrow();
                csv.writeRecord(cells(
                        table.indexOf(line) + 1,
                        SpreadsheetText.guarded(line.name()),
                        line.wins(),
                        line.losses(),
                        line.games(),
                        line.points(),
                        tournament.entrants().indexOf(entrant) + 1,
                        entrant.kind(),
                        entrant.seed(),
                        entrant.is(Entrant.Flag.LATE),
                        entrant.is(Entrant.Flag.WITHDRAWN)));
            }
        }
        return text.toString();
    }

    /**
     * Its places are vacant. A spreadsheet may have changed the separator, and the order of the rows in a table.
     *
     * @throws IOException with the cause
     */
    static Tournament read(String whole) throws IOException {
        Map<List<String>, List<Row>> tables = tablesOf(whole.replaceFirst("^" + ResultsCsv.BYTE_ORDER_MARK, ""));
        List<Row> terms = tables.getOrDefault(TERMS, List.of());
        if (terms.size() != 1) {
            throw new IOException("it does not begin as a tournament's file does");
        }
        var entrants = new TreeMap<Integer, Entrant>();
        for (Row row : tables.getOrDefault(STANDINGS, List.of())) {
            if (entrants.put(row.number("entered", 1, TournamentSetup.MAX_PLAYERS), entrantOf(row)) != null) {
                throw row.fault("repeats a number under \"entered\"");
            }
        }
        Tournament tournament =
                checked(new Tournament(termsOf(terms.get(0)), List.copyOf(entrants.values()), true, Map.of()));

        List<Row> decided = tables.getOrDefault(MATCHES, List.of()).stream()
                .filter(row -> !row.text("winner").isEmpty())
                .toList();
        var results = new HashMap<Integer, Score>();
        for (Row row : decided) {
            results.put(numberOf(row), scoreOf(row, tournament.terms()));
        }
        Draw draw = Draw.of(tournament.withResults(results));
        for (Row row : decided) {
            if (draw.numbered(numberOf(row))
                    .filter(match -> match.players().equals(List.of(row.name("first"), row.name("second")))
                            && match.winner().equals(row.name("winner")))
                    .isEmpty()) {
                throw row.fault("has players or a winner that do not fit the draw and the scores");
            }
        }
        return checked(draw.tournament()).vacated();
    }

    private static List<String> cellsOf(Fixture fixture, Draw draw) {
        var cells = new ArrayList<>(cells(fixture.number() + 1, draw.titleOf(fixture)));
        Stream.of(fixture.first(), fixture.second(), fixture.winner())
                .map(SpreadsheetText::guarded)
                .forEach(cells::add);
        Score score = fixture.score();
        Score counted = score == null ? null : score.counted();
        cells.addAll(
                counted == null
                        ? Collections.nCopies(MATCHES.size() - cells.size(), "")
                        : cells(
                                counted.firstGames(),
                                counted.secondGames(),
                                counted.firstPoints(),
                                counted.secondPoints(),
                                fixture.isWalkover()));
        return cells;
    }

    private static List<String> cells(Object... values) {
        return Stream.of(values)
                .map(value -> value instanceof Boolean yes
                        ? (yes ? "yes" : "no")
                        : value instanceof Enum<?> choice ? Labelled.spelling(choice.name()) : value.toString())
                .toList();
    }

    private static Map<List<String>, List<Row>> tablesOf(String text) throws IOException {
        char separator = Stream.of(';', '\t')
                .filter(other -> text.lines().limit(1).anyMatch(first -> first.indexOf(other) >= 0))
                .findFirst()
                .orElse(',');
        var tables = new HashMap<List<String>, List<Row>>();
        List<String> headings = List.of();
        try {
            for (CsvRecord record :
                    CsvReader.builder().fieldSeparator(separator).ofCsvRecord(text)) {
                List<String> cells =
                        record.getFields().stream().map(String::strip).toList();
                Optional<List<String>> next = Stream.of(TERMS, MATCHES, STANDINGS)
                        .filter(known -> Collections.indexOfSubList(cells, known) == 0)
                        .findFirst();
                if (next.isPresent()) {
                    headings = next.get();
                } else if (!cells.stream().allMatch(String::isEmpty)) {
                    tables.computeIfAbsent(headings, first -> new ArrayList<>())
                            .add(new Row(
                                    record.getStartingLineNumber(),
                                    IntStream.range(0, Math.min(headings.size(), cells.size()))
                                            .boxed()
                                            .collect(Collectors.toMap(headings::get, cells::get))));
                }
            }
        } catch (CsvParseException malformed) {
            throw new IOException("it is not CSV", malformed);
        }
        return tables;
    }

    private static TournamentSetup termsOf(Row row) throws IOException {
        String name = Names.tidyTitle(SpreadsheetText.unguarded(row.text("tournament")));
        if (name.isEmpty()) {
            throw row.fault("has no name for the tournament");
        }
        return new TournamentSetup(
                name,
                row.choice("format", TournamentSetup.Format.values()),
                TournamentSetup.UNTIL_TOLD,
                row.number("points", 1, Setup.MAX_POINTS),
                row.number("games", 1, Setup.MAX_GAMES),
                row.number("skill", Bot.MIN_SKILL, Bot.MAX_SKILL),
                row.choice("style", BotStyle.values()),
                row.number("draw", Integer.MIN_VALUE, Integer.MAX_VALUE),
                row.choice("bounce", Setup.Bounce.values()),
                row.flag("handicap"),
                row.flag("plate"));
    }

    private static Entrant entrantOf(Row row) throws IOException {
        String name = row.name("name");
        return new Entrant(
                        name,
                        row.choice("kind", RosterPlayer.Kind.values()),
                        Id.NOBODY,
                        Entrant.tagOf(name),
                        row.number("seed", 0, TournamentSetup.MAX_PLAYERS),
                        Set.of())
                .with(Entrant.Flag.LATE, row.flag("late"))
                .with(Entrant.Flag.WITHDRAWN, row.flag("withdrawn"));
    }

    private static int numberOf(Row row) throws IOException {
        return row.number("match", 1, TournamentSetup.MAX_PLAYERS * TournamentSetup.MAX_PLAYERS) - 1;
    }

    private static Score scoreOf(Row row, TournamentSetup terms) throws IOException {
        if (row.flag("walkover")) {
            return Score.walkoverTo(row.name("winner").equals(row.name("first")), terms);
        }
        return new Score(
                row.number("first games", 0, terms.games()),
                row.number("second games", 0, terms.games()),
                row.number("first points", 0, Score.MAX_POINTS),
                row.number("second points", 0, Score.MAX_POINTS),
                false);
    }

    private static Tournament checked(Tournament tournament) throws IOException {
        try {
            return TournamentForms.checked(tournament);
        } catch (IllegalArgumentException impossible) {
            throw new IOException(impossible.getMessage(), impossible);
        }
    }
}
