package squash.launcher.gui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import squash.net.wire.message.TournamentReport;
import squash.sim.bot.BotStyle;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

class EntryListTest {
    private final Tournament open = Tournament.open(
            new TournamentSetup(
                    "cup",
                    TournamentSetup.Format.ROUND_ROBIN,
                    8,
                    11,
                    2,
                    3,
                    BotStyle.ALL_ROUNDER,
                    1,
                    Setup.Bounce.LIVELY,
                    false,
                    false),
            3);

    @Test
    void anyoneMayEnterUntilTheStartAndAfterTheFirstRoundOnlyAnEntrant() {
        assertThat(listOf(open).state()).isEqualTo("Round robin, 3 of 8 places taken");
        assertThat(listOf(open).admit("ann")).isTrue();
        var started = listOf(open.start());
        assertThat(started.state()).isEqualTo("Round robin, under way: 0 matches decided");
        assertThat(started.admit("ann")).isTrue();
        var later = listOf(open.start().with(Draw.of(open.start()).due().get(0), Score.walkoverTo(true, open.terms())));
        assertThat(later.admit("ann")).isFalse();
        assertThat(later.admit("Bot 2")).isTrue();
    }

    @Test
    void aPrivateOneSaysHowManyHaveEnteredAndLetsAnyoneTry() {
        var terms = new TournamentSetup(
                "cup",
                TournamentSetup.Format.KNOCKOUT,
                8,
                11,
                2,
                3,
                BotStyle.ALL_ROUNDER,
                1,
                Setup.Bounce.LIVELY,
                false,
                false);
        var locked = new EntryList(
                TournamentReport.Cover.of(Tournament.open(terms, 3).start()), Optional.empty());

        assertThat(locked.state()).isEqualTo("Knockout, under way");
        assertThat(locked.names()).isEqualTo("3 entrants");
        assertThat(locked.admit("ann")).isTrue();
    }

    private static EntryList listOf(Tournament tournament) {
        return new EntryList(TournamentReport.Cover.of(tournament), Optional.of(tournament));
    }
}
