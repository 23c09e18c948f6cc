package squash.view.hud;

import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.CLEAR;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.RAISED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.text;
import static squash.view.hud.draw.Style.underline;

import java.util.ArrayList;
import java.util.List;
import squash.view.hud.draw.Piece;

/**
 * One page of the menu, as it is drawn. Where the window is too low for it, its lines close up, and then scroll.
 *
 * @param note a line under the title, or none if it is empty
 * @param dense whether its lines are small ones even where there is room
 * @param picture beside the lines
 */
record MenuPage(String title, String note, List<MenuItem> items, double width, boolean dense, Piece picture) {
    private static final double FRAME_POINTS = 92;
    private static final double NOTE_POINTS = 24;
    private static final double LABEL_WIDTH = 170;
    private static final double TALL = 43;
    private static final double LOW = 28;

    MenuPage(String title, String note, List<MenuItem> items, double width, boolean dense) {
        this(title, note, items, width, dense, Piece.NOTHING);
    }

    /** How many lines fit in a window of this height, in points. */
    int fitting(double room) {
        int all = (int) (spare(room) / LOW);
        return all >= items.size() ? items.size() : Math.max(1, (int) ((spare(room) - NOTE_POINTS) / LOW));
    }

    /** From the line {@code first} on. */
    Piece piece(int chosen, int first, double room) {
        boolean low = dense || items.size() * TALL > spare(room);
        int end = first + fitting(room);
        var lines = new ArrayList<Piece>();
        lines.add(column(7, bold(title, 26, WHITE), underline(44), when(!note.isEmpty(), text(note, 14, GOLD)))
                .on(CLEAR, 0, 14, 8));
        for (int index = first; index < end; index++) {
            lines.add(line(index, index == chosen, low));
        }
        if (end - first < items.size()) {
            // Each picks the line just out of sight, which scrolls to it.
            lines.add(row(
                    0,
                    more("↑ " + first + " more", first > 0, first - 1),
                    more("↓ " + (items.size() - end) + " more", end < items.size(), end)));
        }
        return row(16, column(low ? 1 : 3, Piece.START, lines), picture).on(GLASS | 0xFF000000, 16, 16, 16);
    }

    private Piece line(int index, boolean chosen, boolean low) {
        MenuItem item = items.get(index);
        double height = low ? LOW - 1 : TALL - 3;
        Piece label = chosen ? bold(item.label(), low ? 14 : 17, GOLD) : text(item.label(), low ? 14 : 17, WHITE);
        Piece line = row(0, label.left(LABEL_WIDTH, height), item.valueOn(index).right(width - LABEL_WIDTH, height));
        return line.on(chosen ? RAISED : CLEAR, 7, 14, 0).target(new MenuItem.Spot(index, MenuItem.Part.LINE));
    }

    private Piece more(String words, boolean any, int index) {
        Piece cell = when(any, text(words, 14, MUTED)).middle(width / 2 + 14, NOTE_POINTS - 1);
        return any ? cell.target(new MenuItem.Spot(index, MenuItem.Part.MORE)) : cell;
    }

    private double spare(double room) {
        return room - FRAME_POINTS - (note.isEmpty() ? 0 : NOTE_POINTS);
    }
}
