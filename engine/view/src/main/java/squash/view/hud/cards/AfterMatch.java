package squash.view.hud.cards;

import static squash.view.hud.draw.Style.hint;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.sim.match.MatchStats;
import squash.sim.rules.Board;
import squash.view.feed.Moment;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;

/**
 * When the last match's card is up: from just after its last call until the user goes on, or is in the next match. For
 * anyone who only watches that one, it shrinks to a corner, since there may be nobody at the keys.
 */
public final class AfterMatch {
    /** The last call has the screen this long. */
    private static final double CALL_SECONDS = 2;

    /** Time to read it, even if two bots start again at once. */
    private static final double WHOLE_SECONDS = 20;

    private final Supplier<Optional<MatchStats>> lastMatch;
    private final Bindings bindings;
    private @Nullable MatchStats match;
    private double age;
    private Stage stage = Stage.GONE;
    private Piece piece = Piece.NOTHING;
    private String wordedFor = "";

    private enum Stage {
        COMING,
        WHOLE,
        BRIEF,
        GONE
    }

    public AfterMatch(Supplier<Optional<MatchStats>> lastMatch, Bindings bindings) {
        this.lastMatch = lastMatch;
        this.bindings = bindings;
    }

    /** The key that closes the card also tells the court that its player is ready. */
    public void work(FrameInput touch) {
        if (stage != Stage.COMING && bindings.pressed(Action.READY, touch)) {
            stage = Stage.GONE;
        }
    }

    public void follow(Moment moment, double seconds) {
        MatchStats newest = lastMatch.get().orElse(null);
        if (!Objects.equals(newest, match)) {
            match = newest;
            age = 0;
            wordedFor = "";
            stage = newest == null ? Stage.GONE : Stage.COMING;
        }
        age += seconds;
        if (match == null || stage == Stage.GONE) {
            return;
        }
        Board board = moment.court().board();
        boolean nextIsOn = board.phase() == Board.Phase.PLAY && age >= CALL_SECONDS;
        boolean seated = moment.me().flatMap(me -> board.seatOf(me.id())).isPresent();
        // A tournament takes a player to the next court, under a new id, and does not wait for them there.
        boolean movedOn = seated
                && moment.court().rules().setup().tournament()
                && match.player(moment.myId()).isEmpty();
        if (nextIsOn && seated) {
            stage = Stage.GONE;
        } else if (movedOn || (nextIsOn && age >= WHOLE_SECONDS)) {
            stage = Stage.BRIEF;
        } else if (stage == Stage.COMING && age >= CALL_SECONDS) {
            stage = Stage.WHOLE;
        }
        word(new MatchCard(match, moment.myId()));
    }

    /** For the middle of the window. */
    public Piece whole() {
        return stage == Stage.WHOLE ? piece : Piece.NOTHING;
    }

    /** For a corner. */
    public Piece brief() {
        return stage == Stage.BRIEF ? piece : Piece.NOTHING;
    }

    /** A card has hundreds of pieces, so it is made only when it changes. */
    private void word(MatchCard card) {
        String key = bindings.label(Action.READY);
        if (!wordedFor.equals(stage + key)) {
            wordedFor = stage + key;
            piece = stage == Stage.BRIEF ? card.brief(hint(key, "close")) : card.whole(hint(key, "go on"));
        }
    }
}
