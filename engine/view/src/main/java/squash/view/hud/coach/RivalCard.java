package squash.view.hud.coach;

import static squash.view.hud.draw.Piece.centred;
import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.CLEAR;
import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.RAISED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.paragraph;
import static squash.view.hud.draw.Style.text;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import squash.sim.bot.Progress;
import squash.sim.bot.Rival;
import squash.sim.court.Id;
import squash.sim.game.Words;
import squash.view.feed.Moment;
import squash.view.feed.SoloControls;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.hud.draw.Portrait;
import squash.view.hud.draw.Trophy;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;
import squash.view.settings.Key;

/** Before a match of the ladder: how the rival plays, and who else is open. The court waits for the user's choice. */
public final class RivalCard implements HudPart {
    private static final double RUNG_POINTS = 40;
    private static final Object PLAY = new Object();

    private final SoloControls court;
    private final Bindings keys;
    private final Function<FrameInput.Pointer, Optional<Piece.Pick>> picker;
    private @Nullable Rival chosen;
    /** The user has another id on each new court. */
    private @Nullable Id me;
    /** Whether the next new court is one that was chosen here, and so needs no card. */
    private boolean answered;

    /** {@code picker} finds what is under the mouse, on the card. */
    public RivalCard(SoloControls court, Bindings keys, Function<FrameInput.Pointer, Optional<Piece.Pick>> picker) {
        this.court = court;
        this.keys = keys;
        this.picker = picker;
    }

    @Override
    public boolean holdsTheCourt() {
        return chosen != null;
    }

    @Override
    public void input(FrameInput input) {
        if (chosen == null) {
            return;
        }
        Object clicked = input.pressed().contains(Key.CLICK)
                ? picker.apply(input.pointer()).map(Piece.Pick::target).orElse(null)
                : null;
        List<Rival> open = progress().open();
        int steps = keys.times(Action.RIGHT, input) - keys.times(Action.LEFT, input);
        int index = clicked instanceof Rival rival
                ? open.indexOf(rival)
                : Math.floorMod(open.indexOf(chosen) + steps, open.size());
        chosen = open.get(index);
        if (PLAY.equals(clicked) || keys.confirms(input)) {
            chosen = null;
            answered = index != court.variant();
            if (answered) {
                court.start(index);
            }
        }
    }

    @Override
    public void update(Moment moment, double seconds) {
        if (moment.me().isPresent() && !Objects.equals(moment.myId(), me)) {
            me = moment.myId();
            chosen = answered ? null : Rival.ALL.get(court.variant());
            answered = false;
        }
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        if (chosen != null) {
            page.ask(piece(chosen, progress()));
        }
    }

    private Progress progress() {
        return court.ladder().orElseThrow();
    }

    private Piece piece(Rival rival, Progress progress) {
        String length = rival.isTheFinal() ? "Best of three games to " : "One game to ";
        Piece who = column(
                6,
                heading(rival.courtName()),
                bold(rival.nickname(), 32, WHITE),
                bold(Words.capital(rival.style().label()) + "  ·  level " + rival.level(), 16, GOLD),
                text(
                        length
                                + rival.setup().points()
                                + (progress.hasBeaten(rival) ? ". You have won it before." : "."),
                        14,
                        MUTED));
        Piece hints = row(
                16,
                when(progress.open().size() > 1, hint(keys.usesGamepad() ? "Pad Left, Right" : "← →", "another rival")),
                hint(keys.usesGamepad() ? "Pad A" : keys.label(Action.READY), "play"));
        return centred(
                        14,
                        row(20, Piece.picture(new Portrait(rival.look(), rival.colour()), 128), who.left(290, 128)),
                        paragraph(rival.play(), 16, WHITE).middle(540, 48),
                        rungs(rival, progress),
                        bold("Play", 16, DARK).middle(132, 36).on(GOLD, 7, 0, 0).target(PLAY),
                        hints)
                .on(GLASS, 16, 26, 20);
    }

    private static Piece rungs(Rival shown, Progress progress) {
        List<Piece> rungs = Rival.ALL.stream()
                .map(rival -> centred(
                        4,
                        face(rival, progress).on(rival == shown ? GOLD : CLEAR, 9, 3, 3),
                        bold(String.valueOf(rival.number()), 12, progress.hasBeaten(rival) ? GREEN : MUTED)))
                .toList();
        Piece prize = progress.hasTheTrophy()
                ? centred(4, Piece.picture(new Trophy(), RUNG_POINTS + 6), bold("Won", 12, GOLD))
                : Piece.NOTHING;
        return row(8, row(0, rungs), prize);
    }

    private static Piece face(Rival rival, Progress progress) {
        return progress.open().contains(rival)
                ? Piece.picture(new Portrait(rival.look(), rival.colour()), RUNG_POINTS)
                        .target(rival)
                : bold("?", 17, MUTED).middle(RUNG_POINTS, RUNG_POINTS).on(RAISED, 7, 0, 0);
    }
}
