package squash.launcher.tournament;

import java.util.List;
import java.util.Locale;
import squash.net.protocol.tournament.BoardWatcher;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Standing;

/**
 * A knockout's draw: a column for each round, with the live scores in it, one for a plate, and at last the standings.
 */
final class Bracket {
    private static final int GAP = 32;
    private static final int TITLES = 26;
    private static final int DOWN = BoardPanel.DOWN - TITLES;

    private Bracket() {}

    static void paint(BoardPen pen, Draw draw, BoardWatcher.Overview overview) {
        int rounds = draw.rounds();
        List<Fixture> others = draw.fixtures().stream()
                .filter(fixture -> fixture.section() != Fixture.Section.MAIN && fixture.state() != Fixture.State.BYE)
                .toList();
        boolean isOver = draw.tournament().isOver();
        int columns = rounds + (others.isEmpty() ? 0 : 1) + (isOver ? 1 : 0);
        double width = (BoardPanel.ACROSS + GAP) / (double) columns - GAP;
        double height = Math.min(Math.min(130, 0.42 * width), 0.9 * DOWN / (1 << (rounds - 1)));
        for (int round = 1; round <= rounds; round++) {
            int column = round;
            List<Fixture> fixtures = draw.in(Fixture.Section.MAIN).stream()
                    .filter(fixture -> fixture.round() == column)
                    .toList();
            double x = BoardPanel.LEFT + (round - 1) * (width + GAP);
            double pitch = DOWN / (double) fixtures.size();
            title(pen, draw.titleOf(round), x, BoardPanel.TOP + 10, width);
            for (int place = 0; place < fixtures.size(); place++) {
                double y = BoardPanel.TOP + TITLES + (place + 0.5) * pitch;
                if (round < rounds) {
                    pen.elbow(x + width, y, x + width + GAP, y + (place % 2 == 0 ? pitch : -pitch) / 2);
                }
                new ScoreCard(pen, x, y - height / 2, width, height).paint(fixtures.get(place), overview);
            }
        }
        double pitch = Math.min(height + 2 * TITLES, BoardPanel.DOWN / (double) Math.max(1, others.size()));
        for (int place = 0; place < others.size(); place++) {
            double x = BoardPanel.LEFT + rounds * (width + GAP);
            double y = BoardPanel.TOP + place * pitch;
            title(pen, draw.titleOf(others.get(place)), x, y + 10, width);
            new ScoreCard(pen, x, y + 22, width, Math.min(height, pitch - 24)).paint(others.get(place), overview);
        }
        if (isOver) {
            standings(pen, Standing.tableOf(draw), BoardPanel.LEFT + BoardPanel.ACROSS - width, width);
        }
    }

    private static void standings(BoardPen pen, List<Standing> table, double x, double width) {
        title(pen, "standings", x, BoardPanel.TOP + 10, width);
        double pitch = Math.min(56, DOWN / (double) table.size());
        double size = Math.min(24, 0.55 * pitch);
        for (int place = 0; place < table.size(); place++) {
            double top = BoardPanel.TOP + 22 + place * pitch;
            double y = top + (pitch - 4) / 2;
            pen.box(x, top, width, pitch - 4, BoardPen.CARD);
            pen.spot(x, top, width, pitch - 4, table.get(place).name(), null);
            pen.plain(size, BoardPen.MUTED).right(String.valueOf(place + 1), x, y, 34);
            pen.bold(size, place == 0 ? BoardPen.GOLD : BoardPen.WHITE)
                    .left(table.get(place).name(), x + 46, y, width - 54);
        }
    }

    private static void title(BoardPen pen, String words, double x, double y, double width) {
        pen.bold(14, BoardPen.MUTED).left(words.toUpperCase(Locale.ROOT), x, y, width);
    }
}
