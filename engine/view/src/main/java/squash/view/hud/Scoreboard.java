package squash.view.hud;

import static squash.view.hud.draw.Style.CLEAR;
import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.card;
import static squash.view.hud.draw.Style.column;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.row;
import static squash.view.hud.draw.Style.swatch;
import static squash.view.hud.draw.Style.text;
import static squash.view.hud.draw.Style.when;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.view.feed.Moment;
import squash.view.hud.cards.WaitingLine;
import squash.view.hud.draw.Piece;

/** The court's name, who is on it and their score, who waits, and the queue of balls. */
final class Scoreboard {
    private static final double WIDTH = 204;
    private static final int LINE_SHOWN = 5;

    private Scoreboard() {}

    static Piece of(Moment moment) {
        return of(moment, false);
    }

    /** A brief one has the score alone, so as not to hide the ball in a small window. */
    static Piece of(Moment moment, boolean brief) {
        if (moment.waiting() != null) {
            return Piece.NOTHING;
        }
        Snapshot court = moment.court();
        var rows = new ArrayList<Piece>();
        rows.add(row(
                0,
                new Piece.Cell(WIDTH - 78, 14, Piece.START, bold(court.courtName(), 12, MUTED)),
                new Piece.Cell(78, 14, Piece.END, heading(stage(moment)))));
        if (moment.isMatch()) {
            Seat.sides(court.board().seats()).forEach(side -> rows.add(rival(side, court)));
        } else {
            court.board().seats().stream()
                    .sorted(Comparator.comparing(seat -> -seat.points()))
                    .forEach(seat ->
                            court.player(seat.player()).ifPresent(player -> rows.add(rank(player, seat, court))));
        }
        if (!brief) {
            var waiting = new WaitingLine(court);
            rows.add(when(waiting.cutsTheMatch(), bold("Others wait: " + waiting.ending(), 12, GOLD)));
            rows.add(line(court));
            rows.add(when(moment.isMatch(), waiting.tally(WIDTH)));
            rows.add(queue(court));
        }
        return card(column(moment.isMatch() ? 6 : 4, Piece.START, rows.toArray(Piece[]::new)));
    }

    private static String stage(Moment moment) {
        Board board = moment.court().board();
        Round round = board.round();
        if (round != null && board.phase() != Board.Phase.WAITING) {
            return "Round " + round.number();
        }
        if (!moment.isMatch()) {
            return moment.court().rules().court().rock() == null ? "Arcade" : "Cave";
        }
        return switch (board.phase()) {
            case WAITING -> moment.isDoubles() ? "Doubles" : "Match";
            case KNOCK_UP -> "Knock-up";
            case PAUSED -> "Paused";
            case OVER -> "Result";
            case PLAY ->
                "Game " + (1 + board.seats().stream().mapToInt(Seat::games).sum());
        };
    }

    /** A gold ball marks the server. */
    private static Piece member(PlayerSnapshot player, Snapshot court, double height) {
        Start.Serve serve = court.board().nextServe();
        boolean serves = serve != null && serve.server().equals(player.id());
        return row(
                0,
                new Piece.Cell(13, height, Piece.START, swatch(player.colour(), 5, height - 4)),
                new Piece.Cell(WIDTH - 94, height, Piece.START, name(player, court, height < 30 ? 15 : 17)),
                new Piece.Cell(16, height, Piece.MIDDLE, when(serves, new Piece.Block(9, 9, 4.5, GOLD, CLEAR))));
    }

    /** Partners share one score. Games come before points. */
    private static Piece rival(List<Seat> side, Snapshot court) {
        Seat seat = side.get(0);
        Piece[] members = side.stream()
                .flatMap(each -> court.player(each.player()).stream())
                .map(player -> member(player, court, side.size() > 1 ? 20 : 30))
                .toArray(Piece[]::new);
        return members.length == 0
                ? Piece.NOTHING
                : row(
                        0,
                        column(0, Piece.START, members),
                        new Piece.Cell(25, 30, Piece.MIDDLE, bold(String.valueOf(seat.games()), 16, MUTED)),
                        new Piece.Panel(
                                WHITE,
                                6,
                                0,
                                0,
                                new Piece.Cell(40, 30, Piece.MIDDLE, bold(String.valueOf(seat.points()), 21, DARK))));
    }

    /** A star counts the rounds that they have won. */
    private static Piece rank(PlayerSnapshot player, Seat seat, Snapshot court) {
        return row(
                0,
                new Piece.Cell(18, 22, Piece.START, dot(player.colour(), 11)),
                new Piece.Cell(WIDTH - (seat.games() > 0 ? 100 : 66), 22, Piece.START, name(player, court, 15)),
                when(seat.games() > 0, new Piece.Cell(34, 22, Piece.END, bold("★" + seat.games(), 13, GOLD))),
                new Piece.Cell(48, 22, Piece.END, bold(String.valueOf(seat.points()), 17, WHITE)));
    }

    private static Piece name(PlayerSnapshot player, Snapshot court, float points) {
        return bold(player.name(), points, player.away() ? MUTED : court.isLocal(player.id()) ? GOLD : WHITE);
    }

    private static Piece line(Snapshot court) {
        List<Id> line = court.board().line();
        var rows = new ArrayList<>(
                List.of(new Piece.Cell(WIDTH, 20, Piece.START, heading("Next on court")), Piece.NOTHING));
        line.stream()
                .limit(LINE_SHOWN)
                .flatMap(id -> court.player(id).stream())
                .forEach(player -> rows.add(row(
                        7,
                        dot(player.colour(), 9),
                        new Piece.Cell(WIDTH - 16, 18, Piece.START, name(player, court, 14)))));
        rows.add(when(line.size() > LINE_SHOWN, text("and " + (line.size() - LINE_SHOWN) + " more", 13, MUTED)));
        return when(!line.isEmpty(), column(2, Piece.START, rows.toArray(Piece[]::new)));
    }

    private static Piece queue(Snapshot court) {
        List<Id> queue = court.board().queue();
        double size = queue.size() > 12 ? 9 : 12;
        List<Piece> balls = queue.stream()
                .flatMap(id -> court.balls().stream().filter(ball -> ball.id().equals(id)))
                .map(ball -> dot(ball.colour(), size))
                .toList();
        Piece title = new Piece.Cell(WIDTH, 20, Piece.START, heading("Balls waiting"));
        return when(!balls.isEmpty(), column(2, Piece.START, title, new Piece.Row(size / 3, balls)));
    }
}
