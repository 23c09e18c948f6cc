package squash.view.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import squash.sim.court.Size;
import squash.sim.rules.Setup;
import squash.view.feed.InviteControls;
import squash.view.feed.QrCode;
import squash.view.hud.draw.CardPlace;
import squash.view.input.SharedScreen;

final class InviteCardTest {
    private static final String URL = "http://192.168.1.20:9000/abcdefghjk/";

    private final Controls invitation = new Controls();
    private final InviteCard card = new InviteCard(invitation);
    private final WindowlessHud hud = new WindowlessHud(List.of(card));

    @Test
    void theCodeIsUpWhilePeopleGatherAndNotDuringPlay() {
        var screen = new SharedScreen(Setup.match(11, 2, Setup.Bounce.LIVELY), 2, WindowlessHud.SETTINGS);
        screen.run(1);
        assertThat(shown(screen, 0.1)).isEmpty();

        invitation.open();
        assertThat(shown(screen, 0.1)).contains(URL);

        screen.type("R", "Enter");
        screen.run(4);
        assertThat(shown(screen, 0.1)).isEmpty();
        assertThat(card.menuPage(() -> {}).picture().toString()).contains(URL);
    }

    @Test
    void playThatNeverStopsHasItUntilNobodyElseComes() {
        var screen = new SharedScreen(Setup.arcade(6, Size.REGULATION), 1, WindowlessHud.SETTINGS);
        screen.run(1);
        invitation.open();
        assertThat(shown(screen, 40)).contains(URL);

        invitation.phones = 1;
        shown(screen, 0.1);
        assertThat(shown(screen, 40)).contains(URL);
        assertThat(shown(screen, 10)).isEmpty();
    }

    @Test
    void theMenuCautionsBeforeItOpensAndASecondEnterEndsNothing() {
        MenuPage before = card.menuPage(() -> {});
        assertThat(before.note()).isEqualTo(InviteControls.NOT_PRIVATE);
        assertThat(invitation.code()).isEmpty();

        before.items().get(0).change().accept(1);
        card.menuPage(() -> {}).items().get(0).change().accept(1);
        assertThat(invitation.code()).isPresent();
    }

    private String shown(SharedScreen screen, double seconds) {
        hud.frame(screen.moment().court(), screen.now(), seconds);
        return hud.at(CardPlace.INVITATION);
    }

    private static final class Controls implements InviteControls {
        int phones;
        private boolean open;

        @Override
        public Optional<QrCode> code() {
            return Optional.of(new QrCode(URL, List.of())).filter(code -> open);
        }

        @Override
        public int phones() {
            return phones;
        }

        @Override
        public String caution() {
            return NOT_PRIVATE;
        }

        @Override
        public String network() {
            return "192.168.1.20";
        }

        @Override
        public void lookAtTheNetworks() {}

        @Override
        public void changeNetwork(int step) {}

        @Override
        public void open() {
            open = true;
        }

        @Override
        public void end() {
            open = false;
        }
    }
}
