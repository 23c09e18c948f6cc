package squash.launcher.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.launcher.sniffer.Outcome;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Setup;

class ResultsFileTest {
    @TempDir
    Path folder;

    private final List<String> complaints = new ArrayList<>();

    /** Ann's match against this opponent, who is a house bot if they have a level. */
    static ResultRow result(int number, String opponent, int level, boolean won) {
        PlayerStats ann = player(1, "Ann", 0, won);
        var match = new MatchStats(
                new Id(7),
                "court",
                Setup.match(11, 1, Setup.Bounce.LIVELY),
                new CourtTime(1000L * number),
                List.of(ann, player(2, opponent, level, !won)),
                List.of(won ? new MatchStats.Game(11, 9) : new MatchStats.Game(9, 11)),
                List.of(),
                20,
                12,
                won ? 1 : 2,
                0,
                true);
        return ResultRow.of(match, ann, LocalDateTime.of(2026, 3, 4, 19, 30));
    }

    private static PlayerStats player(int side, String name, int level, boolean won) {
        return new PlayerStats(
                new Id(side),
                name,
                Colour.RED,
                level > 0,
                level,
                side,
                false,
                11,
                won ? 1 : 0,
                50,
                6,
                3,
                25,
                300,
                40,
                List.of());
    }

    @Test
    void keepsARecordByOpponentAndLevel() throws IOException {
        assertThat(records()).isEmpty();

        add(result(1, "red bot", 3, true), result(2, "Bob", 0, false), result(3, "blue bot", 3, false));
        add(result(4, "blue bot", 1, true), result(5, "Bob", 0, false));

        assertThat(records())
                .containsExactly(
                        new OpponentRecord("Ann", "Bob", 0, 0, 2),
                        new OpponentRecord("Ann", "Bot", 1, 1, 0),
                        new OpponentRecord("Ann", "Bot", 3, 1, 1));
        assertThat(Files.readAllLines(file().path()).get(1))
                .isEqualTo("2026-03-04 19:30,Ann,,Bot,3,won,1,0,[11-9],6,3,12,90,300,40,whole,m00000007-1-00000001,");
        assertThat(Outcome.of("results", file().path().toString(), "--json").out())
                .contains("{\"player\":\"Ann\",\"opponent\":\"Bot\",\"level\":3,\"played\":2,\"won\":1,\"lost\":1}");
        assertThat(complaints).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-2", "@A1", "007", "1/2", "TRUE", "May 4", "'quoted", "x;=1+1", "\"=1\",=2"})
    void aNameStaysTextAndComesBackAsItWas(String name) throws IOException {
        add(result(1, name, 0, true));

        assertThat(Files.readString(file().path()).split("[,;]"))
                .noneMatch(cell -> cell.matches("\"*[-=+@].*") || cell.equals(name));
        assertThat(records()).containsExactly(new OpponentRecord("Ann", name, 0, 1, 0));
    }

    @Property(tries = 200, seed = "1")
    void anyNameSurvivesItsGuard(@ForAll("awkward") String name) {
        assertThat(SpreadsheetText.unguarded(SpreadsheetText.guarded(name))).isEqualTo(name);
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.strings().withChars("a1 ,;'\"=-").ofMaxLength(8);
    }

    @ParameterizedTest
    @CsvSource({"',', '\r\n'", ";, '\n'", "'\t', '\r'"})
    void readsAndAddsToWhatASpreadsheetSaved(String separator, String lineEnd) throws IOException {
        String saved = """
                Our club,,,,
                Result,Notes,Opponent,date,Level,Player
                Won,"close, and ""long""
                but won",José,4/3/26 7:30 PM,,ann
                ,,,,
                lost,,=1+1,46085.8,,Ann
                won,,Bot,04.03.2026,2.0,Ann
                """.replaceAll(",(?! )", separator).replace("\n", lineEnd);
        Files.writeString(file().path(), saved);

        add(result(1, "José", 0, false), result(2, "李", 0, true));

        assertThat(records())
                .containsExactly(
                        new OpponentRecord("Ann", "=1+1", 0, 0, 1),
                        new OpponentRecord("ann", "José", 0, 1, 1),
                        new OpponentRecord("Ann", "李", 0, 1, 0),
                        new OpponentRecord("Ann", "Bot", 2, 1, 0));
        assertThat(Files.readString(file().path()))
                .isEqualTo(saved
                        + "lost,,José,2026-03-04 19:30,,Ann\nwon,,李,2026-03-04 19:30,,Ann\n"
                                .replace(",", separator)
                                .replace("\n", lineEnd));
        assertThat(complaints).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1251", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE"})
    void aFileThatIsNotUtf8IsNamedAndLeftAloneUntilItIs(String charset) throws IOException {
        String saved = "player;opponent;level;result\r\nAnn;Север;;won\r\n";
        Files.writeString(file().path(), saved, Charset.forName(charset));

        add(result(1, "Север", 0, false));

        assertThat(file().path()).hasBinaryContent(saved.getBytes(charset));
        assertThat(complaints).singleElement().asString().contains("not UTF-8", "results-waiting.csv");
        Outcome refused = Outcome.of("results", file().path().toString());
        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains("Save it as UTF-8", "Newer results wait");

        Files.writeString(file().path(), saved);
        assertThat(records()).containsExactly(new OpponentRecord("Ann", "Север", 0, 1, 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "\r\n",
                "\r\nCat,,won\r\nDan,,lost\r\n",
                "\r\nCat,,won,\"old shoes\r\n",
                "\r\nCat,,won,6\"\r\n"
            })
    void aQuotationMarkThatIsLeftOpenIsNamedAndSwallowsNoNewRow(String rest) throws IOException {
        String saved = "opponent,level,result,note\r\nBob,,won,\"two\r\nlines\"\r\nBob,,won,\"new racket" + rest;
        Files.writeString(file().path(), saved);

        add(result(1, "Bob", 0, true));

        assertThatThrownBy(this::records).hasMessageContainingAll("line 4", "quotation mark");
        assertThat(Files.readString(file().path())).isEqualTo(saved);
        assertThat(folder.resolve("results-waiting.csv")).content().contains("Bob");
    }

    /**
     * Whatever the file holds, it stays, and a new result is either counted or waits beside a file that is named as
     * unreadable.
     */
    @Property(tries = 300, seed = "1")
    void noByteChangesAndNoResultIsLost(@ForAll("scraps") List<String> scraps) throws IOException {
        folder = Files.createTempDirectory("results");
        byte[] saved = String.join("", scraps).getBytes(StandardCharsets.ISO_8859_1);
        Files.write(file().path(), saved);

        add(result(1, "Zoë", 0, true));

        assertThat(Arrays.copyOf(Files.readAllBytes(file().path()), saved.length))
                .isEqualTo(saved);
        if (Files.exists(folder.resolve("results-waiting.csv"))) {
            assertThatThrownBy(this::records).isInstanceOf(IOException.class);
            assertThat(file().path()).hasSize(saved.length);
            Files.delete(file().path());
        }
        assertThat(records())
                .filteredOn(record -> record.opponent().equals("Zoë"))
                .extracting(OpponentRecord::won)
                .containsExactly(1);
        try (Stream<Path> made = Files.walk(folder)) {
            made.sorted(Comparator.reverseOrder()).forEach(each -> each.toFile().delete());
        }
    }

    @Provide
    Arbitrary<List<String>> scraps() {
        String headings = "opponent,level,result\n";
        return Arbitraries.of(
                        headings,
                        headings,
                        headings,
                        "result,level,opponent",
                        "Bob,,won",
                        ",",
                        ";",
                        "\"",
                        "\n",
                        "\r\n",
                        "\r",
                        " ",
                        "\0",
                        "é")
                .list()
                .ofMaxSize(9);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theModeAndTheLinksStayAndAFileBesideIsNoMoreOpen() throws IOException {
        Path real = Files.writeString(folder.resolve("real.csv"), "opponent,level,result\n");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path twin = Files.createLink(folder.resolve("twin.csv"), real);
        Files.createSymbolicLink(file().path(), real);

        add(result(1, "Bob", 0, true));
        Files.createFile(folder.resolve(".~lock.results.csv#"));
        add(result(2, "Cat", 0, true));

        assertThat(file().path()).isSymbolicLink();
        assertThat(twin).hasContent("opponent,level,result\nBob,,won\n");
        assertThat(complaints).singleElement().asString().contains("a spreadsheet has it open");
        for (Path each : List.of(real, folder.resolve("results-waiting.csv"))) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(each)))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void aSpoiltWaitingFileIsLeftAloneToo() throws IOException {
        Files.writeString(file().path(), "a shopping list");
        Path spoilt = Files.writeString(
                folder.resolve("results-waiting.csv"),
                "opponent,level,result\nZoë,,won\n",
                StandardCharsets.ISO_8859_1);
        byte[] before = Files.readAllBytes(spoilt);

        add(result(1, "Bob", 0, true));
        assertThat(complaints).last().asString().endsWith("waits in results-waiting-2.csv.");
        Files.delete(file().path());
        add(result(2, "Bob", 0, true));

        assertThat(records()).containsExactly(new OpponentRecord("Ann", "Bob", 0, 2, 0));
        assertThat(complaints).last().asString().contains("results-waiting.csv", "not UTF-8");
        assertThat(spoilt).hasBinaryContent(before);
    }

    @Test
    void aLaterColumnReachesTheFileOfAnEarlierReleaseByItsName() throws IOException {
        Path stored =
                Path.of(System.getProperty("squash.root"), "launcher/src/test/resources/releases/1.1.0/results.csv");
        Files.copy(stored, file().path());
        var cells = new LinkedHashMap<>(result(1, "Bob", 0, true).cells());
        cells.put("weather", "sun: 3 hours");

        add(new ResultRow(cells), result(2, "Bob", 0, true));

        assertThat(Files.readString(file().path()))
                .startsWith(Files.readString(stored))
                .contains("-1-00000001,weather: sun: 3 hours\r\n")
                .endsWith("-2-00000001\r\n");
        var weather = new ArrayList<String>();
        new ResultsLog(file().path()).read((row, number) -> weather.add(row.cell("weather")));
        assertThat(weather).containsExactly("", "", "sun: 3 hours", "");

        Files.delete(file().path());
        add(new ResultRow(cells));
        assertThat(Files.readString(file().path()))
                .contains(",match,handicap,weather\r\n")
                .endsWith("-1-00000001,,sun: 3 hours\r\n");
    }

    @Test
    void aNoteInTheWaitingFileMovesAcrossWithItsRow() throws IOException {
        Files.writeString(file().path(), "opponent,level,result,,\n");
        Files.writeString(
                folder.resolve("results-waiting.csv"), "opponent,level,result,Note\nBob,,won,new racket,blue\n");

        add(result(1, "Cat", 0, true));

        assertThat(file().path())
                .hasContent("opponent,level,result,,\nBob,,won,note: new racket,column 5: blue\nCat,,won\n");
    }

    @Test
    void playersAreKeptApartAndOneCanBePicked() throws IOException {
        String file = Files.writeString(
                        file().path(), "player,opponent,level,result\nZoë,Bob,,won\nAnn,Bob,,lost\n,Bob,,won\n")
                .toString();

        assertThat(Outcome.of("results", file, "--json").out())
                .extracting(line -> line.split(",", 2)[0])
                .containsExactly("{\"player\":null", "{\"player\":\"Ann\"", "{\"player\":\"Zoë\"");
        assertThat(Outcome.of("results", file, "--player", " zoe\u0308").out())
                .containsExactly(
                        "Player  Opponent  Level  Played  Won  Lost", "Zoë     Bob                   1    1     0");
        Outcome nobody = Outcome.of("results", file, "--player", "Cat");
        assertThat(nobody.status()).isOne();
        assertThat(nobody.err()).contains("no result of \"Cat\". It has those of Ann, Zoë.");
    }

    @Test
    void onlyTheFirstOfManyBadRowsAreNamed() throws IOException {
        Files.writeString(file().path(), "opponent,level,result\n" + "Bob,,drew\n".repeat(500));

        assertThat(records()).isEmpty();
        assertThat(complaints).hasSize(21).endsWith("500 rows in all are left out.");
    }

    @Test
    void aRowThatMakesNoSenseIsNamedAndKept() throws IOException {
        Files.writeString(file().path(), "opponent,level,result\nBob,,drew\nBot,9,won\nBob,,won");

        add(result(1, "Bob", 0, true));

        assertThat(records()).containsExactly(new OpponentRecord("", "Bob", 0, 2, 0));
        assertThat(complaints)
                .satisfiesExactly(line -> assertThat(line).contains("row 2", "\"drew\""), line -> assertThat(line)
                        .contains("row 3", "\"9\""));
        assertThat(Files.readString(file().path())).contains("Bob,,drew");
    }

    @Test
    void aResultWaitsWhileTheFileCannotBeChangedAndIsCountedOnce() throws IOException {
        Path waiting = folder.resolve("results-waiting.csv");
        Files.writeString(file().path(), "a shopping list");

        add(result(1, "Bob", 0, true));
        assertThat(complaints).singleElement().asString().contains("headings", "results-waiting.csv");
        assertThat(file().path()).hasContent("a shopping list");
        assertThatThrownBy(this::records).hasMessageContaining("results.csv");

        Files.delete(file().path());
        byte[] leftByACrash = Files.readAllBytes(waiting);
        assertThat(records()).containsExactly(new OpponentRecord("Ann", "Bob", 0, 1, 0));
        add(result(2, "Bob", 0, false));
        assertThat(waiting).doesNotExist();
        Files.write(waiting, leftByACrash);
        assertThat(records()).containsExactly(new OpponentRecord("Ann", "Bob", 0, 1, 1));
    }

    private void add(ResultRow... results) throws IOException {
        for (ResultRow result : results) {
            file().add(List.of(result), complaints::add);
        }
    }

    private List<OpponentRecord> records() throws IOException {
        return file().records(complaints::add);
    }

    private ResultsFile file() {
        return new ResultsFile(folder.resolve("results.csv"));
    }
}
