package squash.launcher.tournament;

import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import squash.launcher.tournament.Pen.Ink;
import squash.net.protocol.tournament.BoardWatcher;
import squash.net.wire.message.Announce;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Score;

/** One match or one court in a box: a line for each player, with games in white and the present points in gold. */
final class ScoreCard {
    private static final int MARGIN = 14;
    private static final int MOST_LINES = 4;

    private ScoreCard() {}

    static void ofFixture(Pen pen, Fixture fixture, BoardWatcher.Overview overview, Rectangle2D box) {
        pen.box(box.getX(), box.getY(), box.getWidth(), box.getHeight(), Pen.CARD);
        if (fixture.isDue()) {
            pen.box(box.getX(), box.getY(), 5, box.getHeight(), Pen.RED);
        }
        List<Announce.Player> live =
                overview.courtOf(fixture).map(BoardWatcher.Court::players).orElse(List.of());
        Score score = fixture.score();
        double height = (box.getHeight() - 6) / 2;
        for (int side = 0; side < 2; side++) {
            String name = fixture.players().get(side);
            var line = new Rectangle2D.Double(box.getX(), box.getY() + 3 + side * height, box.getWidth(), height);
            boolean wins = !name.isEmpty() && name.equals(fixture.winner());
            Optional<Announce.Player> playing =
                    live.stream().filter(player -> player.name().equals(name)).findFirst();
            if (score != null) {
                String games = String.valueOf(side == 0 ? score.firstGames() : score.secondGames());
                line(pen, line, name, wins, !score.walkover() ? games : wins ? "w/o" : "", "");
            } else if (playing.isPresent()) {
                line(
                        pen,
                        line,
                        name,
                        true,
                        String.valueOf(playing.get().games()),
                        String.valueOf(playing.get().points()));
            } else {
                boolean bye = fixture.state() == Fixture.State.BYE && name.isEmpty();
                boolean isOffCourt = !live.isEmpty();
                line(pen, line, bye ? "bye" : name, !bye && !isOffCourt, "", "");
            }
        }
    }

    static void ofCourt(Pen pen, BoardWatcher.Court court, Rectangle2D box) {
        pen.box(box.getX(), box.getY(), box.getWidth(), box.getHeight(), Pen.CARD);
        double room = box.getWidth() - 2 * MARGIN;
        pen.text(court.name(), box.getX() + MARGIN, box.getY() + 26, 0.65 * room, Ink.bold(22, Pen.MUTED));
        pen.text(
                court.setup().rules().label() + (court.locked() ? " · private" : ""),
                box.getX() + MARGIN + 0.65 * room,
                box.getY() + 26,
                0.35 * room,
                Ink.plain(17, Pen.MUTED).right());
        List<Announce.Player> players = court.players().size() <= MOST_LINES
                ? court.players()
                : court.players().stream()
                        .sorted(Comparator.comparingInt(Announce.Player::games)
                                .thenComparingInt(Announce.Player::points)
                                .reversed())
                        .limit(MOST_LINES)
                        .toList();
        double height = (box.getHeight() - 58) / Math.max(3, players.size());
        for (int index = 0; index < players.size(); index++) {
            Announce.Player player = players.get(index);
            line(
                    pen,
                    new Rectangle2D.Double(box.getX(), box.getY() + 50 + index * height, box.getWidth(), height),
                    player.name(),
                    true,
                    court.setup().rules().isMatch() ? String.valueOf(player.games()) : "",
                    String.valueOf(player.points()));
        }
    }

    private static void line(Pen pen, Rectangle2D line, String name, boolean bright, String games, String points) {
        double size = Math.min(0.7 * line.getHeight(), line.getWidth() / 12);
        double cell = 1.7 * size;
        double pointsAt = line.getMaxX() - MARGIN - cell;
        double gamesAt = points.isEmpty() ? pointsAt : pointsAt - cell;
        Ink ink = bright ? Ink.bold(size, Pen.WHITE) : Ink.plain(size, Pen.MUTED);
        pen.text(name, line.getX() + MARGIN, line.getCenterY(), gamesAt - line.getX() - MARGIN, ink);
        pen.text(games, gamesAt, line.getCenterY(), cell, ink.right());
        pen.text(
                points,
                pointsAt,
                line.getCenterY(),
                cell,
                Ink.bold(size, Pen.GOLD).right());
    }
}
