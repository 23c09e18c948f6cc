package squash.launcher.gui.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import squash.sim.rules.Setup;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

class EntryListTest {
    private final Tournament open = Tournament.open(
            new TournamentSetup("cup", TournamentSetup.Format.ROUND_ROBIN, 8, 11, 2, 3, 1, Setup.Bounce.LIVELY, false),
            3);

    @Test
    void anyoneMayEnterUntilTheStartAndThenOnlyAnEntrant() {
        assertThat(new EntryList(open).state()).isEqualTo("Round robin, 3 of 8 places taken");
        assertThat(new EntryList(open).admit("ann")).isTrue();
        var started = new EntryList(open.start());
        assertThat(started.state()).isEqualTo("Round robin, under way: 0 matches decided");
        assertThat(started.admit("ann")).isFalse();
        assertThat(started.admit("Bot 2")).isTrue();
    }
}
