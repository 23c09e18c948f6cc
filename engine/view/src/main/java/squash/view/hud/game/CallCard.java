package squash.view.hud.game;

import static squash.view.hud.draw.Piece.when;

import org.jspecify.annotations.Nullable;
import squash.sim.flight.Stroke;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.Setup;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;

/** Tells of each call for a while, and of a match's last until the next match: in a banner, or a caption. */
final class CallCard implements HudPart {
    private static final double BANNER_SECONDS = 3;
    private static final double CAPTION_SECONDS = 2.2;
    private static final double GAME_SECONDS = 5;

    /** Game ball is still up for this long after the serve. */
    private static final double STAKES_SECONDS = 1.5;

    private final Setup.Match match;
    private @Nullable Call worded;
    private Piece banner = Piece.NOTHING;
    private Piece caption = Piece.NOTHING;

    CallCard(Setup.Match match) {
        this.match = match;
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        if (page.isDirected()) {
            page.move(CardPlace.WARNING, CardPlace.WARNING.downIfCramped);
        }
        Call call = moment.lastCall().orElse(null);
        if (call == null) {
            return;
        }
        var words = new CallWords(match, call, moment);
        // Worded once: the flight that gives the reason is gone before the card is.
        if (!call.equals(worded) && moment.served().isEmpty()) {
            worded = call;
            banner = Banner.of(words);
            caption = Caption.of(words);
        }
        if (!page.isDirected()) {
            page.put(CardPlace.BANNER, when(isUp(call, moment, BANNER_SECONDS), banner));
        } else if (isUp(call, moment, CAPTION_SECONDS)) {
            page.put(CardPlace.CAPTION, caption);
        } else if (isServing(moment)) {
            page.put(CardPlace.CAPTION, Caption.stakes(words));
        }
    }

    /** Until its time is up, or the next serve is struck. */
    private static boolean isUp(Call call, Moment moment, double seconds) {
        double age = moment.now().secondsSince(call.verdict().at());
        boolean isResult = moment.board().phase() == Board.Phase.OVER;
        return moment.served().isEmpty()
                && (isResult || age < (call.remarks().contains(Call.Remark.GAME) ? GAME_SECONDS : seconds));
    }

    private static boolean isServing(Moment moment) {
        Stroke last = moment.served().map(Rally::stroke).orElse(null);
        return moment.serve().isPresent()
                || (last != null && last.number() == 1 && moment.now().secondsSince(last.at()) < STAKES_SECONDS);
    }
}
