package squash.launcher.tournament;

import java.util.List;
import java.util.Locale;
import squash.net.protocol.tournament.BoardWatcher;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;

/** A knockout's draw: a column for each round, with the live scores in it. */
final class Bracket {
    private static final int GAP = 32;
    private static final int TITLES = 26;

    private Bracket() {}

    static void paint(BoardPen pen, Draw draw, BoardWatcher.Overview overview) {
        int rounds = draw.rounds();
        double width = (BoardPanel.ACROSS + GAP) / (double) rounds - GAP;
        double height = Math.min(130, 0.9 * (BoardPanel.DOWN - TITLES) / (1 << (rounds - 1)));
        for (int round = 1; round <= rounds; round++) {
            int column = round;
            List<Fixture> fixtures = draw.fixtures().stream()
                    .filter(fixture -> fixture.round() == column)
                    .toList();
            double x = BoardPanel.LEFT + (round - 1) * (width + GAP);
            double pitch = (BoardPanel.DOWN - TITLES) / (double) fixtures.size();
            pen.bold(14, BoardPen.MUTED)
                    .left(draw.titleOf(round).toUpperCase(Locale.ROOT), x, BoardPanel.TOP + 10, width);
            for (int place = 0; place < fixtures.size(); place++) {
                double y = BoardPanel.TOP + TITLES + (place + 0.5) * pitch;
                if (round < rounds) {
                    pen.elbow(x + width, y, x + width + GAP, y + (place % 2 == 0 ? pitch : -pitch) / 2);
                }
                new ScoreCard(pen, x, y - height / 2, width, height).paint(fixtures.get(place), overview);
            }
        }
    }
}
