package squash.view.scene.court;

import com.jme3.math.ColorRGBA;
import com.jme3.texture.Texture;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.assets.Drawing;
import squash.assets.Typeface;
import squash.sim.court.Colour;
import squash.sim.court.Line;
import squash.sim.court.Vec3;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.rules.Seat;
import squash.view.feed.Moment;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.ImageTexture;
import squash.view.scene.draw.LayeredGeometry;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneView;

/** The board over the front wall: each side's names, games and points. */
final class ArenaScoreboard {
    private static final int WIDTH = 768;
    private static final int HEIGHT = 128;
    private static final int NAME_WIDTH = 250;

    record Entry(String name, Colour colour, int games, int points) {}

    private final ImageTexture picture = new ImageTexture();
    private final QuadBatch board;
    private @Nullable List<Entry> shown;

    ArenaScoreboard(SceneView view) {
        picture.texture().setMinFilter(Texture.MinFilter.Trilinear);
        board = view.quads(LayeredGeometry.Layer.SHADOWS, 1, view.paint(picture.texture()));
    }

    void show(Moment moment) {
        List<Entry> entries = entries(moment.court());
        if (!entries.equals(shown)) {
            shown = entries;
            picture.show(image(entries));
        }
        Line low = LightingRig.scoreboard(moment.size());
        Vec3 up = Vec3.UP.times(LightingRig.SCOREBOARD_METRES);
        board.picture(
                low.from().plus(up), low.to().minus(low.from()), up.times(-1), new Vec3(0, 0, 1), ColorRGBA.White);
    }

    static List<Entry> entries(Snapshot court) {
        var entries = new ArrayList<Entry>();
        for (List<Seat> side : Seat.sides(court.board().seats())) {
            Seat seat = side.get(0);
            String names = side.stream()
                    .flatMap(each -> court.player(each.player()).stream())
                    .map(PlayerSnapshot::name)
                    .collect(Collectors.joining(" & "));
            court.player(seat.player())
                    .ifPresent(first -> entries.add(new Entry(names, first.colour(), seat.games(), seat.points())));
        }
        return entries;
    }

    /** The first entry is on the left, and the last on the right. */
    private static BufferedImage image(List<Entry> entries) {
        return Drawing.of(WIDTH, HEIGHT, g -> {
            g.setColor(new Color(0x0A0E20));
            g.fillRect(0, 0, WIDTH, HEIGHT);
            g.setColor(new Color(0x46527A));
            g.setStroke(new BasicStroke(6));
            g.drawRect(0, 0, WIDTH, HEIGHT);
            g.fillRect(WIDTH / 2 - 2, 24, 4, HEIGHT - 48);
            for (int half = 0; half < Math.min(2, entries.size()); half++) {
                side(g, entries.get(half * (entries.size() - 1)), 2 * half - 1);
            }
        });
    }

    private static void side(Graphics2D g, Entry entry, int side) {
        int nameX = WIDTH / 2 + side * (WIDTH / 2 - 14 - NAME_WIDTH / 2);
        write(g, String.valueOf(entry.points), 88, WIDTH / 2 + side * 62, 96, 104, 0xFFFFFF);
        write(g, entry.name.toUpperCase(Locale.ROOT), 44, nameX, 64, NAME_WIDTH, 0xE4EAFF);
        g.setColor(new Color(Colours.of(entry.colour)));
        g.fillRoundRect(nameX - 110, 86, 100, 16, 16, 16);
        write(g, entry.games + (entry.games == 1 ? " GAME" : " GAMES"), 26, nameX + 62, 104, 120, 0xFFD23F);
    }

    /** Centred, and smaller if it would be wider than that. */
    private static void write(Graphics2D g, String text, float points, int x, int baseline, int most, int rgb) {
        g.setFont(Typeface.BOLD.toWrite(text, points));
        float fit = Math.min(1, (float) most / Math.max(1, g.getFontMetrics().stringWidth(text)));
        g.setFont(g.getFont().deriveFont(points * fit));
        g.setColor(new Color(rgb));
        g.drawString(text, x - g.getFontMetrics().stringWidth(text) / 2f, baseline);
    }
}
