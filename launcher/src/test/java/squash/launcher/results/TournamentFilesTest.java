package squash.launcher.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import squash.sim.bot.BotStyle;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Latecomers;
import squash.sim.tournament.Order;
import squash.sim.tournament.Orders;
import squash.sim.tournament.Score;
import squash.sim.tournament.Standing;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** A tournament's file: what is kept, and what is made of one that has been changed. */
class TournamentFilesTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 1);
    private static final Score WIN = new Score(1, 0, 11, 7, false);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @EnumSource(TournamentSetup.Format.class)
    void afterEveryResultTheFileGivesTheSameDrawAndTable(TournamentSetup.Format format)
            throws IOException, Orders.Refused {
        var files = new TournamentFiles(folder);
        Tournament cup = open(format).with(new Entrant("=1+1, \"é\"", RosterPlayer.Kind.PERSON, new Id(4)));
        for (Order order : List.of(
                new Order.Seed("Bot 3", 1),
                new Order.Begin(),
                new Order.Rename("Bot 1", "-ann"),
                new Order.Withdraw("Bot 2"))) {
            cup = new Orders(Draw.of(cup), begun -> false).after(order);
        }
        cup = Latecomers.admit(cup, Entrant.houseBot("late"), begun -> false).orElseThrow();

        while (!cup.isOver()) {
            cup = Orders.withForfeits(cup.with(Draw.of(cup).due().get(0), WIN));
            Draw kept = Draw.of(TournamentFiles.read(files.save(
                            new Id(1),
                            Draw.of(cup),
                            TODAY.plusDays(cup.results().size()))
                    .toString()));

            assertThat(kept.fixtures())
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("pairing")
                    .isEqualTo(Draw.of(cup).fixtures());
            assertThat(Standing.tableOf(kept)).isEqualTo(Standing.tableOf(Draw.of(cup)));
        }
        assertThat(folder.toFile().list()).hasSize(1);
        assertThat(files.all().get(0)).content(StandardCharsets.UTF_8).contains("'=1+1", "'-ann");
    }

    @Test
    void aNamesakeOfTheSameDayHasAFileOfItsOwn() throws IOException {
        var files = new TournamentFiles(folder);
        Draw draw = Draw.of(open(TournamentSetup.Format.KNOCKOUT).start());

        files.save(new Id(1), draw, TODAY);
        files.save(new Id(2), draw, TODAY);

        assertThat(files.all()).map(TournamentFiles::titleOf).containsExactly("___cup", "___cup");
    }

    @Test
    void itOpensAsASpreadsheetSavesIt() throws IOException {
        String saved = half().replace(',', ';').replace("\r\n", ";;\n");

        assertThat(TournamentCsv.read(saved).results()).containsValue(WIN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tournament,format | results,format   | does not begin as a tournament's file does
            knockout          | swiss            | line 2 has an unknown format, "swiss"
            1,0,11,7          | 1,0,eleven,7     | needs a number from 0 to 950 under "first points"
            1,0,11,7          | 0,1,11,7         | do not fit the draw and the scores
            ,Bot 4,0,0        | ,Bot 3,0,0       | entered twice
            """)
    void aFileThatCannotBeNamesItsFault(String text, String changed, String fault) throws IOException {
        String spoilt = half().replace(text, changed);

        assertThatThrownBy(() -> TournamentCsv.read(spoilt))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(fault);
    }

    private static String half() throws IOException {
        Tournament cup = open(TournamentSetup.Format.KNOCKOUT).start();
        Fixture match = Draw.of(cup).due().stream()
                .filter(due -> !due.has("Bot 4"))
                .findFirst()
                .orElseThrow();
        return TournamentCsv.textOf(Draw.of(cup.with(match, WIN)));
    }

    private static Tournament open(TournamentSetup.Format format) {
        return Tournament.open(
                new TournamentSetup(
                        "../cup",
                        format,
                        TournamentSetup.UNTIL_TOLD,
                        11,
                        1,
                        3,
                        BotStyle.LOBBER,
                        -7,
                        Setup.Bounce.PRO,
                        false,
                        true),
                4);
    }
}
