package squash.view.hud.game;

import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.hint;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;
import squash.sim.game.LocalPlayer;
import squash.sim.match.MatchStats;
import squash.sim.rules.Board;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;

/**
 * When the last match's card is up: from just after its last call until the user goes on, or is in the next match. For
 * anyone who only watches that one, it shrinks to a corner, since there may be nobody at the keys. The card
 * of one's own match in a tournament neither shrinks nor gives way to that of a match that is only watched.
 */
public final class AfterMatch implements HudPart {
    /** The last call has the screen this long. */
    static final double CALL_SECONDS = 2;

    /** Time to read it, even if two bots start again at once. */
    private static final double WHOLE_SECONDS = 20;

    private final Supplier<Optional<MatchStats>> lastMatch;
    private final Bindings bindings;
    private @Nullable MatchStats match;
    /** Those who played at this window in its latest match of a tournament. */
    private List<Id> entrants = List.of();

    private @Nullable MatchStats newest;
    private @Nullable Id me;
    private boolean isKept;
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
    @Override
    public void input(FrameInput input) {
        if (stage != Stage.COMING && bindings.pressed(Action.READY, input)) {
            stage = Stage.GONE;
        }
    }

    @Override
    public void update(Moment moment, double seconds) {
        if (moment.setup().tournament() && moment.isSeated()) {
            entrants = moment.court().locals().stream().map(LocalPlayer::id).toList();
        }
        MatchStats last = lastMatch.get().orElse(null);
        if (!Objects.equals(last, newest)) {
            newest = last;
            take(last, moment);
        }
        age += seconds;
        if (match == null || stage == Stage.GONE) {
            return;
        }

        boolean nextIsOn = moment.board().phase() == Board.Phase.PLAY && age >= CALL_SECONDS;
        boolean seated = moment.isSeated();

        if (nextIsOn && seated) {
            stage = Stage.GONE;
        } else if (nextIsOn && age >= WHOLE_SECONDS && !isKept) {
            stage = Stage.BRIEF;
        } else if (stage == Stage.COMING && age >= CALL_SECONDS) {
            stage = Stage.WHOLE;
        }
        word(new MatchCard(match, me));
    }

    /** The whole card takes the place of what else would be said of the result. */
    @Override
    public void draw(Moment moment, HudPage page) {
        page.put(CardPlace.RESULT, when(stage == Stage.WHOLE, piece));
        page.put(CardPlace.LAST_RESULT, when(stage == Stage.BRIEF, piece));
        if (!page.get(CardPlace.RESULT).isNothing()) {
            Stream.of(CardPlace.BANNER, CardPlace.WAITING, CardPlace.CAPTION, CardPlace.HEAD_START)
                    .forEach(place -> page.put(place, Piece.NOTHING));
        }
    }

    private void take(@Nullable MatchStats ended, Moment moment) {
        boolean isOwn = ended != null
                && entrants.stream().anyMatch(id -> ended.player(id).isPresent());
        if (isOwn || !isKept || stage == Stage.GONE) {
            match = ended;
            isKept = isOwn;
            // The window may have gone on to another court by now.
            me = isOwn && entrants.size() == 1
                    ? entrants.get(0)
                    : moment.forTheRoom().myId();
            age = 0;
            wordedFor = "";
            stage = ended == null ? Stage.GONE : Stage.COMING;
        }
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
