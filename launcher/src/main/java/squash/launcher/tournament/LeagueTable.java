package squash.launcher.tournament;

import java.util.List;
import java.util.stream.Stream;
import squash.launcher.tournament.BoardPen.Ink;
import squash.net.protocol.tournament.BoardWatcher;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Standing;

/** A round robin's table, beside the matches that are on. Once none is, the last results stand there. */
final class LeagueTable {
    private static final int TABLE_WIDTH = 740;
    private static final int CELL = 90;
    private static final int GAP = 32;
    private static final int TITLES = 30;
    private static final List<String> HEADS = List.of("WON", "LOST", "GAMES", "POINTS");

    private LeagueTable() {}

    static void paint(BoardPen pen, Draw draw, BoardWatcher.Overview overview) {
        List<Standing> table = Standing.tableOf(draw);
        double pitch = Math.min(72, (BoardPanel.DOWN - TITLES) / (double) table.size());
        double size = Math.min(30, 0.6 * pitch);
        cells(HEADS, BoardPanel.TOP + 10, pen.bold(14, BoardPen.MUTED));
        for (int place = 0; place < table.size(); place++) {
            Standing line = table.get(place);
            double top = BoardPanel.TOP + TITLES + place * pitch;
            double y = top + (pitch - 4) / 2;
            pen.box(BoardPanel.LEFT, top, TABLE_WIDTH, pitch - 4, BoardPen.CARD);
            pen.spot(BoardPanel.LEFT, top, TABLE_WIDTH, pitch - 4, line.name(), null);
            pen.plain(size, BoardPen.MUTED).right(String.valueOf(place + 1), BoardPanel.LEFT, y, 44);
            pen.bold(size, BoardPen.WHITE).left(line.name(), BoardPanel.LEFT + 62, y, 320);
            cells(
                    List.of(
                            String.valueOf(line.wins()),
                            String.valueOf(line.losses()),
                            signed(line.games()),
                            signed(line.points())),
                    y,
                    pen.plain(size, BoardPen.WHITE));
        }
        matches(pen, draw, overview, table.size() / 2);
    }

    private static void matches(BoardPen pen, Draw draw, BoardWatcher.Overview overview, int pairs) {
        List<Fixture> decided = draw.decided();
        boolean isOver = draw.tournament().isOver();
        List<Fixture> shown = isOver
                ? decided.subList(decided.size() - pairs, decided.size())
                : Stream.concat(draw.due().stream(), draw.queued().stream()).toList();
        double x = BoardPanel.LEFT + TABLE_WIDTH + GAP;
        double width = BoardPanel.ACROSS - TABLE_WIDTH - GAP;
        double pitch = Math.min(120, (BoardPanel.DOWN - TITLES) / (double) pairs);
        String title = isOver
                ? "LAST ROUND"
                : "NOW AND NEXT · " + decided.size() + " OF " + draw.fixtures().size() + " PLAYED";
        pen.bold(14, BoardPen.MUTED).left(title, x, BoardPanel.TOP + 10, width);
        for (int index = 0; index < shown.size(); index++) {
            new ScoreCard(pen, x, BoardPanel.TOP + TITLES + index * pitch, width, pitch - 6)
                    .paint(shown.get(index), overview);
        }
    }

    private static void cells(List<String> cells, double y, Ink ink) {
        for (int index = 0; index < cells.size(); index++) {
            ink.right(cells.get(index), BoardPanel.LEFT + TABLE_WIDTH - 16 - (cells.size() - index) * CELL, y, CELL);
        }
    }

    private static String signed(int number) {
        return (number > 0 ? "+" : "") + number;
    }
}
