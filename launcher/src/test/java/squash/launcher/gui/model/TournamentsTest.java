package squash.launcher.gui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import squash.net.protocol.TournamentListing;
import squash.net.wire.message.TournamentReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.Id;
import squash.sim.rules.Setup;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

class TournamentsTest {
    @Test
    void aNameIsTakenByOneThatIsListedOrHasJustBeenStarted() {
        var tournaments = new Tournaments();
        var terms = new TournamentSetup(
                "Cup",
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
        var cup = new TournamentListing(
                new Id(1), TournamentReport.Cover.of(Tournament.open(terms, 0)), Optional.empty(), true);
        assertThat(tournaments.unused("cup")).isEqualTo("cup");

        tournaments.update(List.of(cup));
        tournaments.organise("cup 2");
        assertThat(tournaments.unused("cup")).isEqualTo("cup 3");
        assertThat(tournaments.toRejoin("cup")).contains(cup);

        tournaments.giveUpOn("cup 2");
        tournaments.organise("Cup");
        assertThat(tournaments.unused("cup")).isEqualTo("cup 2");
        assertThat(tournaments.toRejoin("cup")).isEmpty();
    }
}
