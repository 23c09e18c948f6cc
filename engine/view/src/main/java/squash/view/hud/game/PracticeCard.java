package squash.view.hud.game;

import static squash.view.hud.draw.Piece.centred;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.RAISED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.hint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.view.feed.Moment;
import squash.view.feed.SoloControls;
import squash.view.hud.coach.LadderResult;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;
import squash.view.settings.Key;

/**
 * The card after a match on a court that the user has to themselves. The court waits until they choose what is next.
 */
public final class PracticeCard implements HudPart {
    private final Supplier<Optional<MatchStats>> lastMatch;
    private final SoloControls court;
    private final Bindings keys;
    private final Window window;
    private @Nullable MatchStats match;
    private List<Choice> choices = List.of();
    private int chosen;
    private double age;
    private Piece piece = Piece.NOTHING;

    /**
     * What the card needs of its window.
     *
     * @param picker finds what is under the mouse, on the card
     * @param toggleReplay starts the replay of the last rally, or ends it
     */
    public record Window(
            Function<FrameInput.Pointer, Optional<Piece.Pick>> picker,
            Runnable toggleReplay,
            BooleanSupplier showsAReplay,
            Runnable leave) {}

    private record Choice(String label, Runnable act) {}

    public PracticeCard(Supplier<Optional<MatchStats>> lastMatch, SoloControls court, Bindings keys, Window window) {
        this.lastMatch = lastMatch;
        this.court = court;
        this.keys = keys;
        this.window = window;
    }

    @Override
    public boolean holdsTheCourt() {
        return !choices.isEmpty();
    }

    /** Any answer ends a replay. */
    @Override
    public void input(FrameInput input) {
        if (choices.isEmpty() || age < AfterMatch.CALL_SECONDS) {
            return;
        }
        boolean clicks = input.pressed().contains(Key.CLICK);
        // Until this card is painted, what lies under the mouse belongs to the card before it.
        Optional<Integer> pointed = window.picker
                .apply(input.pointer())
                .map(pick -> choices.indexOf(pick.target()))
                .filter(index -> index >= 0 && (clicks || input.pointer().moved()));
        boolean answers = keys.confirms(input);
        if (window.showsAReplay.getAsBoolean()) {
            if (answers || clicks) {
                window.toggleReplay.run();
            }
        } else {
            int steps = keys.times(Action.RIGHT, input) - keys.times(Action.LEFT, input);
            choose(pointed.orElse(Math.floorMod(chosen + steps, choices.size())));
            if (answers || (clicks && pointed.isPresent())) {
                choices.get(chosen).act().run();
            }
        }
    }

    @Override
    public void update(Moment moment, double seconds) {
        MatchStats newest = lastMatch.get().orElse(null);
        age += seconds;
        if (newest != null && !newest.equals(match)) {
            match = newest;
            age = 0;
            offer(newest, moment);
        } else if (newest != null
                && newest.players().stream().noneMatch(player -> moment.court().isLocal(player.id()))) {
            // The menu has started another match, on a new court.
            close();
        }
        if (match != null && piece.isNothing() && holdsTheCourt()) {
            Optional<LadderResult> ladder = LadderResult.of(match);
            Piece footer = centred(4, ladder.map(LadderResult::words).orElse(Piece.NOTHING), buttons());
            piece = row(
                    12,
                    ladder.map(LadderResult::trophy).orElse(Piece.NOTHING),
                    new MatchCard(match, moment.forTheRoom().myId()).whole(footer));
        }
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        if (holdsTheCourt() && age >= AfterMatch.CALL_SECONDS) {
            page.ask(piece);
        } else if (holdsTheCourt()) {
            page.put(CardPlace.PROMPT, Piece.NOTHING);
        }
    }

    /**
     * A rematch is on the same court, which keeps the tally and any handicap. A winner is offered the next level first.
     */
    private void offer(MatchStats played, Moment moment) {
        boolean won = played.side(played.winningSide()).stream()
                .anyMatch(winner -> moment.court().isLocal(winner.id()));
        int next = court.variant() + 1;
        boolean hasNext =
                next < court.variants().size() && played.players().stream().anyMatch(PlayerStats::bot);
        var all = new ArrayList<>(List.of(new Choice("Rematch", this::close)));
        if (hasNext) {
            all.add(new Choice("Next " + court.kind(), () -> {
                close();
                court.start(next);
            }));
        }
        all.add(new Choice("Last rally", window.toggleReplay));
        all.add(new Choice("Leave", window.leave));
        choices = all;
        chosen = won && hasNext ? 1 : 0;
        piece = Piece.NOTHING;
    }

    private void close() {
        choices = List.of();
    }

    /** A card has hundreds of pieces, so it is made only when it changes. */
    private void choose(int index) {
        piece = index == chosen ? piece : Piece.NOTHING;
        chosen = index;
    }

    private Piece buttons() {
        List<Piece> buttons = IntStream.range(0, choices.size())
                .mapToObj(index -> bold(choices.get(index).label(), 15, index == chosen ? DARK : WHITE)
                        .middle(104, 34)
                        .on(index == chosen ? GOLD : RAISED, 7, 0, 0)
                        .target(choices.get(index)))
                .toList();
        Piece hints = keys.usesGamepad()
                ? row(16, hint("Pad Left, Right", "choose"), hint("Pad A", "go"))
                : row(16, hint("← →", "choose"), hint(keys.label(Action.READY), "go"));
        return centred(8, Piece.gap(1, 2), row(8, buttons), hints);
    }
}
