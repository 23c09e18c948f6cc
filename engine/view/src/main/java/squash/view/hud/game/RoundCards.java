package squash.view.hud.game;

import static squash.view.hud.draw.Piece.centred;
import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.RAISED;
import static squash.view.hud.draw.Style.RED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.banner;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import squash.sim.arcade.Targets;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.game.Words;
import squash.sim.rules.Board;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;

/** What a court that plays in rounds shows: the count-down, the clock, who has hit a target, and the podium. */
final class RoundCards implements HudPart {
    private static final double GO_SECONDS = 0.7;
    private static final double BONUS_SECONDS = 1.5;
    private static final int HURRY_SECONDS = 10;
    private static final int STEPS = 3;
    private static final int NAMES_A_STEP = 3;
    private static final double STEP_WIDTH = 140;

    private Board before = Board.EMPTY;
    private Piece bonus = Piece.NOTHING;
    private CourtTime bonusAt = CourtTime.ZERO;

    @Override
    public void draw(Moment moment, HudPage page) {
        noticeATarget(moment);
        page.put(CardPlace.CLOCK, clock(moment));
        page.put(CardPlace.ROUND, call(moment));
    }

    private Piece clock(Moment moment) {
        Board board = moment.board();
        Round round = board.round();
        if (round == null || board.phase() != Board.Phase.PLAY) {
            return Piece.NOTHING;
        }
        double whole = moment.setup().roundSeconds().orElseThrow();
        int left = (int) Math.ceil(Math.max(0, Math.min(whole, round.endsAt().secondsSince(moment.now()))));

        Piece clock = pill(
                bold(Words.clock(left), 30, left <= HURRY_SECONDS ? RED : WHITE).middle(left < 600 ? 76 : 96, 34));
        double age = moment.now().secondsSince(bonusAt);
        return centred(6, clock, when(age >= 0 && age < BONUS_SECONDS, bonus));
    }

    private static Piece call(Moment moment) {
        Snapshot court = moment.court();
        Round round = court.board().round();
        if (round == null || court.board().phase() == Board.Phase.WAITING) {
            return Piece.NOTHING;
        } else if (court.board().phase() == Board.Phase.OVER) {
            return podium(round, court);
        }
        double wait = round.startsAt(court.rules().setup()).secondsSince(moment.now());
        if (wait > 0) {
            return banner(
                    16,
                    4,
                    heading("Round " + round.number()),
                    bold(String.valueOf((int) Math.min(3, Math.ceil(wait))), 64, WHITE),
                    text("A lit target is worth " + (1 + Targets.BONUS), 16, GOLD));
        }
        return wait > -GO_SECONDS
                ? banner(16, 4, bold("Go!", 64, GREEN))
                : when(moment.now().isAfter(round.endsAt()), banner(16, 4, bold("Time!", 48, WHITE)));
    }

    private void noticeATarget(Moment moment) {
        Board board = moment.board();
        for (Seat seat : board.round() == null ? List.<Seat>of() : board.seats()) {
            if (before.seatOf(seat.player())
                    .filter(old -> seat.points() - old.points() > Targets.BONUS)
                    .isPresent()) {
                bonusAt = moment.now();
                bonus = bold(nameOf(seat, moment.court()) + "  +" + (1 + Targets.BONUS), 16, DARK)
                        .on(GOLD, 8, 10, 4);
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
        double height = steps.stream().mapToDouble(step -> step.height()).max().orElse(0);
        steps.replaceAll(step -> centred(0, Piece.gap(1, height - step.height()), step));
        return banner(16, 4, heading("Round " + round.number()), title(court), Piece.gap(0, 6), row(4, steps));
    }

    private static Piece title(Snapshot court) {
        List<Seat> seats = court.board().seats();
        List<Id> winners = Round.winners(seats);
        boolean mine = winners.stream().anyMatch(court::isLocal);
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
                    name.left(Math.min(STEP_WIDTH - 22, name.width()), 20)));
        }
        if (level.size() > NAMES_A_STEP) {
            pieces.add(text("and " + (level.size() - NAMES_A_STEP) + " more", 13, MUTED));
        }
        int ink = place == 1 ? DARK : WHITE;
        int points = level.get(0).points();
        Piece face = centred(0, bold(String.valueOf(place), 26, ink), text(Words.count(points, "point"), 14, ink));
        pieces.add(face.middle(STEP_WIDTH, 130 - 24.0 * place).on(place == 1 ? GOLD : RAISED, 6, 0, 0));
        return column(5, Piece.MIDDLE, pieces);
    }

    private static String nameOf(Seat seat, Snapshot court) {
        return court.player(seat.player()).map(PlayerSnapshot::name).orElse("Someone who left");
    }
}
