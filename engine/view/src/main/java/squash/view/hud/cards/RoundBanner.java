package squash.view.hud.cards;

import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.RAISED;
import static squash.view.hud.draw.Style.RED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.column;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.row;
import static squash.view.hud.draw.Style.text;
import static squash.view.hud.draw.Style.when;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import squash.sim.arcade.Targets;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.view.feed.Moment;
import squash.view.hud.draw.Layout;
import squash.view.hud.draw.Piece;
import squash.view.hud.draw.Style;

/** What a court that plays in rounds shows: the count-down, the clock, who has hit a target, and the podium. */
public final class RoundBanner {
    private static final double GO_SECONDS = 0.7;
    private static final double BONUS_SECONDS = 1.5;
    private static final int HURRY_SECONDS = 10;
    private static final int STEPS = 3;
    private static final int NAMES_A_STEP = 3;
    private static final double STEP_WIDTH = 140;

    private Board before = Board.EMPTY;
    private Piece bonus = Piece.NOTHING;
    private CourtTime bonusAt = CourtTime.ZERO;

    /** For the top of the window. */
    public Piece clock(Moment moment) {
        Board board = moment.court().board();
        Round round = board.round();
        noticeATarget(moment);
        if (round == null || board.phase() != Board.Phase.PLAY) {
            return Piece.NOTHING;
        }
        double whole = moment.court().rules().setup().roundSeconds().orElseThrow();
        int left = (int) Math.ceil(Math.max(0, Math.min(whole, round.endsAt().secondsSince(moment.now()))));
        String time = left / 60 + (left % 60 < 10 ? ":0" : ":") + left % 60;
        Piece clock = Style.pill(new Piece.Cell(
                left < 600 ? 76 : 96, 34, Piece.MIDDLE, bold(time, 30, left <= HURRY_SECONDS ? RED : WHITE)));
        double age = moment.now().secondsSince(bonusAt);
        return column(6, Piece.MIDDLE, clock, when(age >= 0 && age < BONUS_SECONDS, bonus));
    }

    /** For its middle. */
    public Piece call(Moment moment) {
        Snapshot court = moment.court();
        Round round = court.board().round();
        if (round == null || court.board().phase() == Board.Phase.WAITING) {
            return Piece.NOTHING;
        } else if (court.board().phase() == Board.Phase.OVER) {
            return podium(round, court);
        }
        double wait = round.startsAt(court.rules().setup()).secondsSince(moment.now());
        if (wait > 0) {
            return frame(
                    heading("Round " + round.number()),
                    bold(String.valueOf((int) Math.min(3, Math.ceil(wait))), 64, WHITE),
                    text("A lit target is worth " + (1 + Targets.BONUS), 16, GOLD));
        }
        return wait > -GO_SECONDS
                ? frame(bold("Go!", 64, GREEN))
                : when(moment.now().isAfter(round.endsAt()), frame(bold("Time!", 48, WHITE)));
    }

    private void noticeATarget(Moment moment) {
        Board board = moment.court().board();
        for (Seat seat : board.round() == null ? List.<Seat>of() : board.seats()) {
            if (before.seatOf(seat.player())
                    .filter(old -> seat.points() - old.points() > Targets.BONUS)
                    .isPresent()) {
                bonusAt = moment.now();
                bonus = new Piece.Panel(
                        GOLD, 8, 10, 4, bold(nameOf(seat, moment.court()) + "  +" + (1 + Targets.BONUS), 16, DARK));
            }
        }
        before = board;
    }

    /** Those who are level share a step. The second is to the left of the first, and the third to its right. */
    private static Piece podium(Round round, Snapshot court) {
        List<Seat> seats = court.board().seats();
        List<Piece> steps = new ArrayList<>();
        List<Integer> scores = seats.stream()
                .map(Seat::points)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        int place = 1;
        for (int points : scores) {
            List<Seat> level =
                    seats.stream().filter(seat -> seat.points() == points).toList();
            if (place <= STEPS) {
                steps.add(steps.size() == 1 ? 0 : steps.size(), step(place, level, court));
            }
            place += level.size();
        }
        double height = steps.stream()
                .mapToDouble(step -> Layout.of(step).height())
                .max()
                .orElse(0);
        steps.replaceAll(step -> column(
                0, Piece.MIDDLE, new Piece.Gap(1, height - Layout.of(step).height()), step));
        return frame(heading("Round " + round.number()), title(court), new Piece.Gap(0, 6), new Piece.Row(4, steps));
    }

    private static Piece title(Snapshot court) {
        List<Seat> seats = court.board().seats();
        List<Id> winners = Round.winners(seats);
        boolean mine = winners.stream().anyMatch(winner -> court.isLocal(winner));
        String words = winners.size() != 1
                ? "A tie"
                : mine ? "You win" : nameOf(court.board().seatOf(winners.get(0)).orElseThrow(), court) + " wins";
        return bold(words, 34, mine ? GREEN : WHITE);
    }

    private static Piece step(int place, List<Seat> level, Snapshot court) {
        var pieces = new ArrayList<Piece>();
        for (Seat seat : level.subList(0, Math.min(NAMES_A_STEP, level.size()))) {
            Piece name = bold(nameOf(seat, court), 16, court.isLocal(seat.player()) ? GOLD : WHITE);
            pieces.add(row(
                    6,
                    court.player(seat.player())
                            .map(player -> dot(player.colour(), 11))
                            .orElse(Piece.NOTHING),
                    new Piece.Cell(Math.min(STEP_WIDTH - 22, Layout.of(name).width()), 20, Piece.START, name)));
        }
        if (level.size() > NAMES_A_STEP) {
            pieces.add(text("and " + (level.size() - NAMES_A_STEP) + " more", 13, MUTED));
        }
        int ink = place == 1 ? DARK : WHITE;
        int points = level.get(0).points();
        Piece face = column(
                0,
                Piece.MIDDLE,
                bold(String.valueOf(place), 26, ink),
                text(points + (points == 1 ? " point" : " points"), 14, ink));
        pieces.add(new Piece.Panel(
                place == 1 ? GOLD : RAISED,
                6,
                0,
                0,
                new Piece.Cell(STEP_WIDTH, 130 - 24.0 * place, Piece.MIDDLE, face)));
        return new Piece.Column(5, Piece.MIDDLE, pieces);
    }

    private static String nameOf(Seat seat, Snapshot court) {
        return court.player(seat.player()).map(PlayerSnapshot::name).orElse("Someone who left");
    }

    private static Piece frame(Piece... lines) {
        return new Piece.Panel(GLASS, 14, 30, 16, column(4, Piece.MIDDLE, lines));
    }
}
