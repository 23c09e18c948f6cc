package squash.view.hud;

import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.RED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.meter;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.row;
import static squash.view.hud.draw.Style.text;

import java.util.Locale;
import squash.view.feed.ReplayControls;
import squash.view.hud.draw.Piece;

/** A replay's bar: where it is, and how fast it runs. The mouse can pick a place on it. */
final class Timeline {
    private static final double WIDTH = 360;

    private Timeline() {}

    static Piece of(ReplayControls replay) {
        double share = replay.lengthSeconds() > 0
                ? Math.min(1, Math.floor(replay.positionSeconds()) / replay.lengthSeconds())
                : 0;
        double speed = replay.speed();
        String rate = speed < 1 ? "1/" + Math.round(1 / speed) + "×" : Math.round(speed) + "×";
        return pill(row(
                12,
                new Piece.Cell(
                        58,
                        22,
                        Piece.START,
                        bold(replay.paused() ? "PAUSED" : "REPLAY", 13, replay.paused() ? GOLD : RED)),
                new Piece.Cell(52, 22, Piece.END, bold(clock(replay.positionSeconds()), 13, WHITE)),
                new Piece.Target(0, new Piece.Cell(WIDTH, 22, Piece.START, meter(share, WIDTH, GOLD))),
                text(clock(replay.lengthSeconds()), 13, MUTED),
                new Piece.Cell(36, 22, Piece.END, bold(rate, 13, WHITE))));
    }

    private static String clock(double seconds) {
        return String.format(Locale.ROOT, "%d:%02d", (long) seconds / 60, (long) seconds % 60);
    }
}
