package squash.view.hud;

import static squash.view.hud.draw.Piece.centred;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.card;
import static squash.view.hud.draw.Style.text;

import java.util.List;
import java.util.Optional;
import squash.sim.rules.Board;
import squash.view.feed.InviteControls;
import squash.view.feed.Moment;
import squash.view.feed.QrCode;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;

/** The invitation's code: beside the court while people gather, and on its page of the menu at any time. */
final class InviteCard implements HudPart {
    private static final double CODE_POINTS = 190;
    private static final double MENU_CODE_POINTS = 300;

    /** Play that never stops has it for this long after the invitation opens, or a phone joins. */
    private static final double ENDLESS_SECONDS = 45;

    private final InviteControls invitation;
    private int phones;
    private double quietSeconds;

    InviteCard(InviteControls invitation) {
        this.invitation = invitation;
    }

    @Override
    public void update(Moment moment, double seconds) {
        quietSeconds = invitation.code().isEmpty() || invitation.phones() > phones ? 0 : quietSeconds + seconds;
        phones = invitation.phones();
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        Board.Phase phase = moment.board().phase();
        boolean endless = !moment.hasPlaces() && moment.setup().roundSeconds().isEmpty();
        boolean gathering = endless
                ? quietSeconds < ENDLESS_SECONDS
                : phase == Board.Phase.WAITING || phase == Board.Phase.KNOCK_UP;
        invitation
                .code()
                .filter(code -> gathering || moment.waiting() != null)
                .ifPresent(code -> page.put(
                        CardPlace.INVITATION,
                        card(centred(8, bold("Scan to play on a phone", 15, GOLD), picture(code, CODE_POINTS, 11)))));
    }

    /** Its page of the menu is about to be shown. */
    void prepare() {
        invitation.lookAtTheNetworks();
    }

    MenuPage menuPage(Runnable back) {
        Optional<QrCode> code = invitation.code();
        var items = List.of(
                code.isPresent() ? MenuItem.action("Back", back) : MenuItem.action("Show the code", invitation::open),
                MenuItem.choice("Network", invitation.network(), invitation::changeNetwork),
                code.isPresent()
                        ? MenuItem.action("End the invitation", invitation::end)
                        : MenuItem.action("Back", back));
        return new MenuPage(
                "Invite phones",
                code.isPresent()
                        ? "Phones on this Wi-Fi can scan it. Playing: " + invitation.phones()
                        : invitation.caution(),
                items,
                340,
                false,
                code.map(shown -> picture(shown, MENU_CODE_POINTS, 16)).orElse(Piece.NOTHING));
    }

    private static Piece picture(QrCode code, double points, float letters) {
        return centred(8, Piece.picture(code, points), text(code.url(), letters, WHITE));
    }
}
