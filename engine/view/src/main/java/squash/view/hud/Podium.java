package squash.view.hud;

import static squash.view.hud.draw.Piece.centred;
import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.banner;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Standing;
import squash.view.feed.Moment;
import squash.view.feed.TournamentControls;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.hud.draw.Trophy;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;

/** The end of a tournament: the first three on their steps, the champion with the trophy, and then the others. */
public final class Podium implements HudPart {
    /** The card of the last match comes first, unless it is closed sooner. */
    private static final double AFTER_SECONDS = 6;

    private static final double STEP_POINTS = 170;
    private static final int IN_A_ROW = 4;
    private static final List<Integer> HEIGHTS = List.of(104, 76, 54);
    private static final List<Integer> MEDALS = List.of(GOLD, 0xFFC9D1E0, 0xFFD9955B);

    private final TournamentControls tournament;
    private final Bindings keys;
    private @Nullable Draw shown;
    private Piece piece = Piece.NOTHING;
    private double age;
    private boolean isUp;
    private boolean isClosed;

    public Podium(TournamentControls tournament, Bindings keys) {
        this.tournament = tournament;
        this.keys = keys;
    }

    @Override
    public void input(FrameInput input) {
        isClosed ^= (isUp || isClosed) && keys.pressed(Action.READY, input);
    }

    @Override
    public void update(Moment moment, double seconds) {
        Draw draw = tournament.draw().orElse(null);
        if (!Objects.equals(draw, shown)) {
            shown = draw;
            piece = draw != null && draw.tournament().isOver() ? pieceOf(draw) : Piece.NOTHING;
        }
        age = piece.isNothing() ? 0 : age + seconds;
        isClosed &= !piece.isNothing();
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        isUp = !piece.isNothing()
                && !isClosed
                && (age >= AFTER_SECONDS
                        || (age >= AFTER_SECONDS / 2
                                && page.get(CardPlace.RESULT).isNothing()));
        if (isUp) {
            page.ask(piece);
            page.put(CardPlace.LAST_RESULT, Piece.NOTHING);
        }
    }

    private Piece pieceOf(Draw draw) {
        List<String> names = Standing.tableOf(draw).stream().map(Standing::name).toList();
        var rest = new ArrayList<Piece>();
        for (int first = HEIGHTS.size(); first < names.size(); first += IN_A_ROW) {
            rest.add(row(
                    8,
                    IntStream.range(first, Math.min(first + IN_A_ROW, names.size()))
                            .mapToObj(
                                    place -> text((place + 1) + "  " + names.get(place), 15, colourOf(names.get(place)))
                                            .middle(124, 20))
                            .toList()));
        }
        double wide = HEIGHTS.size() * STEP_POINTS;
        return banner(
                18,
                10,
                heading("Champion of " + draw.tournament().terms().name()).middle(wide, 14),
                row(
                        4,
                        Stream.of(1, 0, 2)
                                .map(place -> step(place, names.get(place)))
                                .toList()),
                column(2, Piece.MIDDLE, rest),
                hint(keys.label(Action.READY), "close, or show again"));
    }

    /** All three are equally tall, so that their feet are level. */
    private Piece step(int place, String name) {
        int height = HEIGHTS.get(place);
        return centred(
                0,
                place == 0 ? Piece.picture(new Trophy(), 120) : Piece.gap(1, 120 + HEIGHTS.get(0) - height),
                bold(name, place == 0 ? 28 : 20, place == 0 ? GOLD : colourOf(name))
                        .middle(STEP_POINTS, 44),
                bold(String.valueOf(place + 1), 34, DARK)
                        .middle(STEP_POINTS, height)
                        .on(MEDALS.get(place), 6, 0, 0));
    }

    private int colourOf(String name) {
        return tournament.entrants().contains(name) ? GREEN : WHITE;
    }
}
