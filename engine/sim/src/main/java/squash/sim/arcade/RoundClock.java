package squash.sim.arcade;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Impact;
import squash.sim.rules.Board;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Round;
import squash.sim.rules.Rules;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** One look at a court that plays in rounds: when one begins and ends, and what a ball on the front wall is worth. */
final class RoundClock {
    /** Three are counted, after one in which everyone hears of it. */
    private static final double COUNT_DOWN_SECONDS = 4;

    private static final double PODIUM_SECONDS = 8;

    /** Others who are ready wait this long for the first person. */
    private static final double PATIENCE_SECONDS = 30;

    /** A ball that would be launched later than this before the end could hardly be reached. */
    private static final double LAST_LAUNCH_SECONDS = 2;

    /** The result waits this long at most for a ball's last word. Any ball that is heard has given it by then. */
    private static final double LAST_WORD_SECONDS = 5;

    private final Setup setup;
    private final Targets targets;
    private final RefereeInput input;
    private final CourtTime now;
    private final RandomGenerator random;
    private Board.Phase phase;
    private @Nullable Round round;

    RoundClock(Rules rules, Board board, RefereeInput input, CourtTime now, RandomGenerator random) {
        setup = rules.setup();
        targets = new Targets(rules.court());
        this.input = input;
        this.now = now;
        this.random = random;
        phase = board.phase();
        round = board.round();
    }

    /** A strike's point, and a target's on top, which then moves. After the round's end it is nothing. */
    int worthOf(Impact onTheFrontWall) {
        if (round == null || phase != Board.Phase.PLAY || onTheFrontWall.at().isAfter(round.endsAt())) {
            return 0;
        }
        var lit = new ArrayList<>(round.targets());
        for (int index = 0; index < lit.size(); index++) {
            if (targets.isHit(lit.get(index), onTheFrontWall.point(), onTheFrontWall.at())) {
                lit.set(index, targets.after(lit.get(index), now.orEarlier(round.endsAt()), random));
                round = new Round(round.number(), round.endsAt(), lit);
                return 1 + Targets.BONUS;
            }
        }
        return 1;
    }

    boolean allowsALaunchAt(CourtTime at) {
        return round != null && phase == Board.Phase.PLAY && round.endsAt().secondsSince(at) >= LAST_LAUNCH_SECONDS;
    }

    /** The board, once the rallies have been followed on it, with the round and whatever step of it is due. */
    Board after(Board board) {
        List<Seat> seats = board.seats();
        CourtTime nextAt = board.nextAt();
        if (phase == Board.Phase.PLAY && round != null) {
            if (isDecided(round, board)) {
                List<Id> winners = Round.winners(seats);
                seats = seats.stream()
                        .map(seat ->
                                seat.scoring(seat.points(), seat.games() + (winners.contains(seat.player()) ? 1 : 0)))
                        .toList();
                round = new Round(round.number(), round.endsAt(), List.of());
                phase = Board.Phase.OVER;
                nextAt = now.plus(PODIUM_SECONDS);
            }
        } else if (phase != Board.Phase.OVER
                || (!now.isBefore(nextAt) && board.inPlay().isEmpty())) {
            boolean goesOn = phase == Board.Phase.OVER;
            seats = Seat.eachASide(input.players(), player -> 0, player -> board.seatOf(player)
                    .map(Seat::games)
                    .orElse(0));
            phase = Board.Phase.WAITING;
            nextAt = goesOn
                            || input.present()
                                    .noneMatch(player ->
                                            player.isPerson() && player.wishes().ready())
                    ? CourtTime.ZERO
                    : nextAt.equals(CourtTime.ZERO) ? now.plus(PATIENCE_SECONDS) : nextAt;
            boolean patienceIsOver = nextAt.isAfter(CourtTime.ZERO) && !now.isBefore(nextAt);
            if (!input.balls().isEmpty()
                    && input.present().findAny().isPresent()
                    && (goesOn || isWanted() || patienceIsOver)) {
                nextAt = now.plus(COUNT_DOWN_SECONDS);
                round = new Round(
                        round == null ? 1 : round.number() + 1,
                        nextAt.plus(setup.roundSeconds().orElseThrow()),
                        targets.first(nextAt, random));
                phase = Board.Phase.PLAY;
            }
        }
        return Board.withNoLine(
                phase, seats, board.queue(), board.inPlay(), board.calls(), board.rallies(), nextAt, null, round);
    }

    private boolean isDecided(Round ending, Board board) {
        return now.secondsSince(ending.endsAt()) >= LAST_WORD_SECONDS
                || (now.isAfter(ending.endsAt())
                        && board.inPlay().stream().allMatch(rally -> input.finalRallyOf(rally.opening())
                                .filter(known -> !known.finalUntil().isBefore(ending.endsAt()))
                                .isPresent()));
    }

    /** A host who plays is the first person on the roster. Bots alone wait for nobody. */
    private boolean isWanted() {
        return input.present()
                .filter(RosterPlayer::isPerson)
                .findFirst()
                .map(person -> person.wishes().ready())
                .orElse(true);
    }
}
