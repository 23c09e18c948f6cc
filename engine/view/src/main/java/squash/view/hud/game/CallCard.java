package squash.view.hud.game;

import static squash.view.hud.draw.Piece.when;

import org.jspecify.annotations.Nullable;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Setup;
import squash.view.feed.Moment;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;

/** A part that tells of each call for a while, and of a match's last until the next match. */
abstract class CallCard implements HudPart {
    private static final double GAME_SECONDS = 5;

    final Setup.Match match;
    private final double callSeconds;
    private @Nullable Call worded;
    private Piece words = Piece.NOTHING;

    CallCard(Setup.Match match, double callSeconds) {
        this.match = match;
        this.callSeconds = callSeconds;
    }

    abstract Piece word(CallWords call);

    /** Nothing once its time is up, or the next serve is struck. */
    final Piece latest(Moment moment) {
        Call call = moment.lastCall().orElse(null);
        if (call == null || moment.served().isPresent()) {
            return Piece.NOTHING;
        }
        // Worded once: the flight that gives the reason is gone before the card is.
        if (!call.equals(worded)) {
            worded = call;
            words = word(new CallWords(match, call, moment));
        }
        double age = moment.now().secondsSince(call.verdict().at());
        boolean isResult = moment.board().phase() == Board.Phase.OVER;
        return when(isResult || age < (call.remarks().contains(Call.Remark.GAME) ? GAME_SECONDS : callSeconds), words);
    }
}
