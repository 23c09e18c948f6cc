package squash.view.hud.draw;

import static squash.view.hud.draw.Piece.when;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What each place of the HUD is to show. It needs no window. */
public final class HudPage {
    private static final double CRAMPED_POINTS = 1000;

    private static final List<CardPlace> COVERED_BY_A_QUESTION = List.of(
            CardPlace.BANNER,
            CardPlace.WAITING,
            CardPlace.PROMPT,
            CardPlace.SEATS,
            CardPlace.WARNING,
            CardPlace.HINT,
            CardPlace.KEYS,
            CardPlace.SCORE);

    private final double width;
    private final double height;
    private final boolean underTheMenu;
    private final boolean overAReplay;
    private final boolean directed;
    private final Map<CardPlace, Piece> pieces = new EnumMap<>(CardPlace.class);
    private final Map<CardPlace, Double> moved = new EnumMap<>(CardPlace.class);
    private final Map<CardPlace, Double> raised = new EnumMap<>(CardPlace.class);

    /** For a window of this size, in points. */
    public HudPage(double width, double height, boolean underTheMenu, boolean overAReplay, boolean directed) {
        this.width = width;
        this.height = height;
        this.underTheMenu = underTheMenu;
        this.overAReplay = overAReplay;
        this.directed = directed;
    }

    /** A place that is hidden stays empty. */
    public void put(CardPlace place, Piece piece) {
        boolean hidden =
                switch (place.hiddenBy) {
                    case NOTHING -> false;
                    case MENU -> underTheMenu;
                    case MENU_AND_REPLAY -> underTheMenu || overAReplay;
                };
        pieces.put(place, when(!hidden, piece));
    }

    /** A card that waits for an answer, and takes the place of all that would be said of the game. */
    public void ask(Piece card) {
        put(CardPlace.RESULT, card);
        COVERED_BY_A_QUESTION.forEach(place -> put(place, Piece.NOTHING));
    }

    public Piece get(CardPlace place) {
        return pieces.getOrDefault(place, Piece.NOTHING);
    }

    public void move(CardPlace place, double down) {
        moved.put(place, down);
    }

    /** By so many points, to make room below it. */
    public void raise(CardPlace place, double points) {
        raised.put(place, points);
    }

    public double down(CardPlace place) {
        double free = Math.max(1, room() - get(place).height());
        return moved.getOrDefault(place, isCramped() ? place.downIfCramped : place.down)
                - raised.getOrDefault(place, 0.0) / free;
    }

    /** Whether television's captions tell of the game, and so less else does. */
    public boolean isDirected() {
        return directed;
    }

    public boolean showsNames() {
        return !directed && !overAReplay;
    }

    /** Whether the window is too narrow for a card in its middle to pass those in its corners. */
    public boolean isCramped() {
        return width < CRAMPED_POINTS;
    }

    /** The window's width within its margins, in points. */
    public double width() {
        return width - 2 * Card.MARGIN_POINTS;
    }

    /** The window's height within its margins, in points. */
    public double room() {
        return height - 2 * Card.MARGIN_POINTS;
    }
}
