package squash.launcher.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.launcher.sniffer.Outcome;
import squash.sim.court.Colour;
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
                number,
                List.of(ann, player(2, opponent, level, !won)),
                List.of(won ? new MatchStats.Game(11, 9) : new MatchStats.Game(9, 11)),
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
                        new OpponentRecord("Bob", 0, 0, 2),
                        new OpponentRecord("Bot", 1, 1, 0),
                        new OpponentRecord("Bot", 3, 1, 1));
        assertThat(Files.readAllLines(file().path()).get(1))
                .isEqualTo("2026-03-04 19:30,Ann,,Bot,3,won,1,0,[11-9],6,3,12,90,300,40,whole,m00000007-1-00000001");
        assertThat(Outcome.of("results", file().path().toString(), "--json").out())
                .contains("{\"opponent\":\"Bot\",\"level\":3,\"played\":2,\"won\":1,\"lost\":1}");
        assertThat(complaints).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-2", "@A1", "007", "1/2", "TRUE", "May 4", "'quoted", "x;=1+1", "\"=1\",=2"})
    void aNameStaysTextAndComesBackAsItWas(String name) throws IOException {
        add(result(1, name, 0, true));

        assertThat(Files.readString(file().path()).split("[,;]"))
                .noneMatch(cell -> cell.matches("\"*[-=+@].*") || cell.equals(name));
        assertThat(records()).containsExactly(new OpponentRecord(name, 0, 1, 0));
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
    @CsvSource({"UTF-8, ','", "windows-1252, ;", "UTF-16, '\t'", "x-UTF-16LE-BOM, '\t'"})
    void readsAndAddsToWhatASpreadsheetSaved(String charset, String separator) throws IOException {
        String saved = """
                Our club,,,,
                Result,Notes,Opponent,date,Level
                Won,"close, and ""long""\",José,4/3/26 7:30 PM,
                ,,,,
                lost,,=1+1,46085.8,
                won,,Bot,04.03.2026,2.0
                """.replaceAll(",(?! )", separator).replace("\n", "\r\n");
        Files.write(file().path(), saved.getBytes(Charset.forName(charset)));

        add(result(1, "José", 0, false), result(2, "李", 0, true));

        assertThat(records())
                .containsExactly(
                        new OpponentRecord("=1+1", 0, 0, 1),
                        new OpponentRecord("José", 0, 1, 1),
                        new OpponentRecord("李", 0, 1, 0),
                        new OpponentRecord("Bot", 2, 1, 0));
        assertThat(Files.readString(file().path()))
                .contains("Our club", "close, and \"\"long", String.join(separator, "lost", "", "José", "2026-03-04"));
        assertThat(complaints).isEmpty();
    }

    @Test
    void aRowThatMakesNoSenseIsNamedAndKept() throws IOException {
        Files.writeString(file().path(), "opponent,level,result\nBob,,drew\nBot,9,won\nBob,,won");

        add(result(1, "Bob", 0, true));

        assertThat(records()).containsExactly(new OpponentRecord("Bob", 0, 2, 0));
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
        assertThat(records()).containsExactly(new OpponentRecord("Bob", 0, 1, 0));
        add(result(2, "Bob", 0, false));
        assertThat(waiting).doesNotExist();
        Files.write(waiting, leftByACrash);
        assertThat(records()).containsExactly(new OpponentRecord("Bob", 0, 1, 1));
    }

    private void add(ResultRow... results) throws IOException {
        for (ResultRow result : results) {
            file().add(result, complaints::add);
        }
    }

    private List<OpponentRecord> records() throws IOException {
        return file().records(complaints::add);
    }

    private ResultsFile file() {
        return new ResultsFile(folder.resolve("results.csv"));
    }
}
