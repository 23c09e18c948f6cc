package squash.launcher.tournament;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import squash.launcher.tournament.BoardPen.Ink;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.BoardWatcher;
import squash.net.wire.message.Announce;
import squash.sim.game.Words;
import squash.sim.tournament.Absence;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;

/** One match or one court in a box: a line for each player, with games in white and the present points in gold. */
record ScoreCard(BoardPen pen, double x, double y, double width, double height) {
    private static final int MARGIN = 14;
    private static final int MOST_LINES = 4;

    void paint(Fixture fixture, BoardWatcher.Overview overview) {
        pen.box(x, y, width, height, BoardPen.CARD);
        if (fixture.isDue()) {
            pen.box(x, y, 5, height, BoardPen.RED);
        }
        List<Announce.Player> live =
                overview.courtOf(fixture).map(BoardWatcher.Court::players).orElse(List.of());
        Score score = fixture.score();
        TournamentProgress progress = Objects.requireNonNull(overview.progress());
        Tournament tournament = progress.tournament();
        double pitch = (height - 6) / 2;
        for (int side = 0; side < 2; side++) {
            String name = fixture.players().get(side);
            double top = y + 3 + side * pitch;
            boolean wins = !name.isEmpty() && name.equals(fixture.winner());
            Announce.Player playing = live.stream()
                    .filter(player -> tournament
                            .knownAs(player.name())
                            .filter(entrant -> entrant.name().equals(name))
                            .isPresent())
                    .findFirst()
                    .orElse(null);
            String holdUp = fixture.isAhead() ? holdUp(name, fixture, progress) : "";
            if (!name.isEmpty()) {
                pen.spot(x, top, width, pitch, name, fixture);
            }
            if (score != null) {
                String shown = String.valueOf(score.shownOn(tournament.terms()).get(side));
                line(top, pitch, name, wins, !score.walkover() ? shown : wins ? "w/o" : "", "");
            } else if (!holdUp.isEmpty()) {
                double size = Math.min(0.7 * pitch, width / 12);
                pen.bold(size, BoardPen.WHITE).left(name, x + MARGIN, top + pitch / 2, 0.58 * width - MARGIN);
                pen.plain(0.7 * size, BoardPen.GOLD)
                        .right(holdUp, x + 0.58 * width, top + pitch / 2, 0.42 * width - MARGIN);
            } else if (playing != null) {
                line(top, pitch, name, playing, tournament.terms().games() == 1 ? "" : String.valueOf(playing.games()));
            } else {
                boolean bye = fixture.state() == Fixture.State.BYE && name.isEmpty();
                boolean isOffCourt = !live.isEmpty();
                line(top, pitch, bye ? "bye" : name, !bye && !isOffCourt, "", "");
            }
        }
    }

    void paint(BoardWatcher.Court court) {
        pen.box(x, y, width, height, BoardPen.CARD);
        double room = width - 2 * MARGIN;
        pen.bold(22, BoardPen.MUTED).left(court.name(), x + MARGIN, y + 26, 0.65 * room);
        pen.plain(17, BoardPen.MUTED)
                .right(
                        court.setup().rules().label()
                                + (court.setup().handicap() ? " · handicap" : "")
                                + (court.locked() ? " · private" : ""),
                        x + MARGIN + 0.65 * room,
                        y + 26,
                        0.35 * room);
        if (court.hidden() > 0) {
            pen.plain(22, BoardPen.MUTED).left(Words.count(court.hidden(), "player"), x + MARGIN, y + height / 2, room);
        }
        List<Announce.Player> players = court.players().size() <= MOST_LINES
                ? court.players()
                : court.players().stream()
                        .sorted(Comparator.comparingInt(Announce.Player::games)
                                .thenComparingInt(Announce.Player::points)
                                .reversed())
                        .limit(MOST_LINES)
                        .toList();
        double pitch = (height - 58) / Math.max(3, players.size());
        for (int index = 0; index < players.size(); index++) {
            Announce.Player player = players.get(index);
            String games = court.setup().hasGames() ? String.valueOf(player.games()) : "";
            line(y + 50 + index * pitch, pitch, player.name(), player, games);
        }
    }

    private static String holdUp(String name, Fixture fixture, TournamentProgress progress) {
        Integer secondsLeft = progress.away().get(name);
        if (secondsLeft != null) {
            return secondsLeft > 0 ? "gone, " + secondsLeft + " s" : "gone";
        }
        boolean isSlow = progress.absent(Absence.Reason.NOT_READY).contains(name)
                || progress.absent(Absence.Reason.AWAITED).contains(name);
        return fixture.isDue() && isSlow ? "not ready" : "";
    }

    /** A head start comes first, where a long name cannot crowd it out. */
    private void line(double top, double pitch, String name, Announce.Player player, String games) {
        String given = player.headStart() > 0 ? "(+" + player.headStart() + ") " : "";
        line(top, pitch, given + name, true, games, String.valueOf(player.points()));
    }

    private void line(double top, double pitch, String name, boolean bright, String games, String points) {
        double size = Math.min(0.7 * pitch, width / 12);
        double middle = top + pitch / 2;
        double cell = 1.7 * size;
        double pointsAt = x + width - MARGIN - cell;
        double gamesAt = points.isEmpty() ? pointsAt : pointsAt - cell;
        Ink ink = bright ? pen.bold(size, BoardPen.WHITE) : pen.plain(size, BoardPen.MUTED);
        ink.left(name, x + MARGIN, middle, gamesAt - x - MARGIN);
        ink.right(games, gamesAt, middle, cell);
        pen.bold(size, BoardPen.GOLD).right(points, pointsAt, middle, cell);
    }
}
