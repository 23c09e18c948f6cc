package squash.view.hud.game;

import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.breath;
import static squash.view.hud.draw.Style.card;
import static squash.view.hud.draw.Style.disc;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.swatch;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;

/** The court's name, who is on it and their score, who waits, and the queue of balls. */
abstract class Scoreboard implements HudPart {
    private static final double WIDTH = 204;
    private static final int LINE_SHOWN = 5;
    private static final int TALLY_SHOWN = 4;

    /** A match's. In a small window it has the score alone during play, so as not to hide the ball. */
    static final class Sides extends Scoreboard {
        @Override
        public void draw(Moment moment, HudPage page) {
            Snapshot court = moment.court();
            Board board = court.board();
            int gamesPlayed = Seat.sides(board.seats()).stream()
                    .mapToInt(side -> side.get(0).games())
                    .sum();
            String stage =
                    switch (board.phase()) {
                        case WAITING -> moment.setup().rules().label();
                        case KNOCK_UP -> "Knock-up";
                        case PAUSED -> "Paused";
                        case OVER -> "Result";
                        case PLAY -> "Game " + (gamesPlayed + 1);
                    };
            var rows = new ArrayList<>(List.of(title(court, stage)));
            Seat.sides(board.seats()).forEach(side -> rows.add(rival(side, court)));
            if (!page.isCramped() || board.phase() != Board.Phase.PLAY) {
                var waiting = new WaitingLine(court);
                rows.add(headStart(moment));
                rows.add(when(waiting.cutsTheMatch(), bold("Others wait: " + waiting.ending(), 12, GOLD)));
                rows.addAll(List.of(line(court), tally(court), queue(court)));
            }
            page.put(CardPlace.SCORE, card(column(6, Piece.START, rows)));
        }
    }

    /** Arcade's, with the most points first. */
    static final class Ranking extends Scoreboard {
        /** A longer table of scores is dear to paint, and changes all the time. */
        private static final int SHORT_TABLE_SEATS = 8;

        private static final double LONG_TABLE_SECONDS = 0.5;

        private Piece table = Piece.NOTHING;
        private double ageSeconds = LONG_TABLE_SECONDS;

        @Override
        public void update(Moment moment, double seconds) {
            ageSeconds += seconds;
        }

        @Override
        public void draw(Moment moment, HudPage page) {
            Snapshot court = moment.court();
            if (court.board().seats().size() <= SHORT_TABLE_SEATS || ageSeconds >= LONG_TABLE_SECONDS) {
                ageSeconds = 0;
                Round round = court.board().phase() == Board.Phase.WAITING
                        ? null
                        : court.board().round();
                String stage = round == null ? moment.setup().rules().label() : "Round " + round.number();
                var rows = new ArrayList<>(List.of(title(court, stage)));
                court.board().seats().stream()
                        .sorted(Comparator.comparing(seat -> -seat.points()))
                        .forEach(seat ->
                                court.player(seat.player()).ifPresent(player -> rows.add(rank(player, seat, court))));
                rows.add(queue(court));
                table = card(column(4, Piece.START, rows));
            }
            page.put(CardPlace.SCORE, table);
        }
    }

    private static Piece headStart(Moment moment) {
        List<Seat> ahead = Seat.withAHeadStart(moment.board().seats());
        if (ahead.isEmpty()) {
            return Piece.NOTHING;
        }
        Piece names = text(
                ahead.stream().map(seat -> moment.nameOf(seat.player())).collect(Collectors.joining(" & ")), 12, MUTED);
        Piece given = bold("Handicap +" + ahead.get(0).headStart(), 12, GOLD);
        return row(6, given, names.left(WIDTH - 6 - given.width(), 14));
    }

    private static Piece title(Snapshot court, String stage) {
        return row(
                0,
                bold(court.courtName(), 12, MUTED).left(WIDTH - 78, 14),
                heading(stage).right(78, 14));
    }

    /** Their breath is under their name, and a gold ball marks the server. */
    private static Piece member(PlayerSnapshot player, Snapshot court, double height) {
        Start.Serve serve = court.board().nextServe();
        boolean serves = serve != null && serve.server().equals(player.id());
        return row(
                0,
                swatch(player.colour(), 5, height - 4).left(13, height),
                column(
                        0,
                        name(player, court, height < 30 ? 15 : 17).left(WIDTH - 94, height - 10),
                        breath(player.body().breath(), WIDTH - 100),
                        Piece.gap(0, 3)),
                when(serves, disc(9, GOLD)).middle(16, height));
    }

    /** Partners share one score. Games come before points. */
    private static Piece rival(List<Seat> side, Snapshot court) {
        List<Piece> members = side.stream()
                .flatMap(each -> court.player(each.player()).stream())
                .map(player -> member(player, court, side.size() > 1 ? 28 : 32))
                .toList();
        Piece games = bold(String.valueOf(side.get(0).games()), 16, MUTED).middle(25, 30);
        Piece points = bold(String.valueOf(side.get(0).points()), 21, DARK).middle(40, 30);
        return when(!members.isEmpty(), row(0, column(0, Piece.START, members), games, points.on(WHITE, 6, 0, 0)));
    }

    /** A star counts the rounds that they have won. */
    private static Piece rank(PlayerSnapshot player, Seat seat, Snapshot court) {
        return row(
                0,
                dot(player.colour(), 11).left(18, 22),
                name(player, court, 15).left(WIDTH - (seat.games() > 0 ? 100 : 66), 22),
                when(seat.games() > 0, bold("★" + seat.games(), 13, GOLD).right(34, 22)),
                bold(String.valueOf(seat.points()), 17, WHITE).right(48, 22));
    }

    private static Piece name(PlayerSnapshot player, Snapshot court, float points) {
        return bold(player.name(), points, player.away() ? MUTED : court.isLocal(player.id()) ? GOLD : WHITE);
    }

    private static Piece line(Snapshot court) {
        List<Id> line = court.board().line();
        var rows = new ArrayList<Piece>();
        for (Id id : line.subList(0, Math.min(LINE_SHOWN, line.size()))) {
            court.player(id)
                    .ifPresent(player -> rows.add(row(
                            7, dot(player.colour(), 9), name(player, court, 14).left(WIDTH - 16, 18))));
        }
        if (line.size() > LINE_SHOWN) {
            rows.add(text("and " + (line.size() - LINE_SHOWN) + " more", 13, MUTED));
        }
        return section("Next on court", column(2, Piece.START, rows));
    }

    /** The matches that each player has won here, most first. */
    private static Piece tally(Snapshot court) {
        Map<Id, Integer> wins = court.board().wins();
        List<PlayerSnapshot> winners = court.players().stream()
                .filter(player -> wins.containsKey(player.id()))
                .sorted(Comparator.comparing(player -> -wins.getOrDefault(player.id(), 0)))
                .toList();
        var rows = new ArrayList<Piece>();
        for (PlayerSnapshot player : winners) {
            boolean isMe = court.isLocal(player.id());
            if (winners.indexOf(player) < TALLY_SHOWN || isMe) {
                rows.add(row(
                        0,
                        dot(player.colour(), 9).left(16, 18),
                        bold(player.name(), 14, isMe ? GOLD : WHITE).left(WIDTH - 56, 18),
                        bold(String.valueOf(wins.get(player.id())), 14, WHITE).middle(40, 18)));
            }
        }
        return section("Matches won", column(2, Piece.START, rows));
    }

    private static Piece queue(Snapshot court) {
        List<Id> queue = court.board().queue();
        double size = queue.size() > 12 ? 9 : 12;
        List<Piece> balls = queue.stream()
                .flatMap(id -> court.balls().stream().filter(ball -> ball.id().equals(id)))
                .map(ball -> dot(ball.colour(), size))
                .toList();
        return section("Balls waiting", row(size / 3, balls));
    }

    private static Piece section(String title, Piece content) {
        return when(!content.isNothing(), column(2, heading(title).left(WIDTH, 20), content));
    }
}
