package squash.sim.arcade;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.flight.Flight;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.FinalRally;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Rules;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;

/** One look at an arcade court: counts the points, calls the dead balls, and launches the next in the queue. */
final class ArcadeReferee {
    private static final double LAUNCH_GAP_SECONDS = 5;

    /** A launch is published this long ahead, so that everyone has heard of it in time. */
    private static final double NOTICE_SECONDS = 1;

    private final Rules rules;
    private final Board board;
    private final RefereeInput input;
    private final CourtTime now;
    private final Map<Id, Integer> points = new LinkedHashMap<>();
    private final List<Id> queue;
    private final List<Call> calls;
    private final List<InPlay> inPlay = new ArrayList<>();

    private final @Nullable RoundClock clock;

    ArcadeReferee(Rules rules, Board board, RefereeInput input, CourtTime now, RandomGenerator random) {
        this.rules = rules;
        this.board = board;
        this.input = input;
        this.now = now;
        clock = rules.setup().roundSeconds().isPresent() ? new RoundClock(rules, board, input, now, random) : null;
        queue = new ArrayList<>(board.queue());
        calls = new ArrayList<>(board.calls());
        for (RosterPlayer player : input.players()) {
            points.put(player.id(), board.seatOf(player.id()).map(Seat::points).orElse(0));
        }
    }

    Board decide() {
        queue.retainAll(input.balls());
        input.balls().stream()
                .filter(ball ->
                        !board.queue().contains(ball) && board.openingOf(ball).isEmpty())
                .forEach(queue::add);
        board.inPlay().forEach(this::follow);

        int rallies = board.rallies();
        CourtTime nextAt = board.nextAt();
        CourtTime launch = now.plus(NOTICE_SECONDS);
        if (!queue.isEmpty() && !launch.isBefore(nextAt) && (clock == null || clock.allowsALaunchAt(launch))) {
            inPlay.add(new InPlay(new Opening(queue.remove(0), ++rallies, launch, new Start.Launch(0)), 0));
            nextAt = launch.plus(LAUNCH_GAP_SECONDS);
        }
        Board.Phase phase = input.balls().isEmpty() ? Board.Phase.WAITING : Board.Phase.PLAY;
        List<Seat> seats =
                isOnThePodium() ? board.seats() : Seat.eachASide(input.players(), this::pointsOf, this::roundsWonBy);
        var next = Board.withNoLine(phase, seats, queue, inPlay, calls, rallies, nextAt, null, null);
        return clock == null ? next : clock.after(next);
    }

    /** A result stands whoever comes or goes, so that everyone reads the same one. */
    private boolean isOnThePodium() {
        return clock != null && board.phase() == Board.Phase.OVER;
    }

    private void follow(InPlay rally) {
        Opening opening = rally.opening();
        FinalRally finalRally = input.finalRallyOf(opening).orElse(null);
        if (!input.balls().contains(opening.ball())) {
            if (!opening.at().isAfter(now)) {
                call(opening, Verdict.dead(now));
            }
        } else if (finalRally == null) {
            inPlay.add(rally);
        } else {
            int scored = score(finalRally, rally.scored());
            Verdict verdict = finalRally.verdict(rules).orElse(null);
            if (verdict == null) {
                inPlay.add(new InPlay(opening, scored));
            } else {
                call(opening, verdict);
                queue.add(opening.ball());
            }
        }
    }

    /** A point for each strike that reaches the front wall before the floor. Returns the last stroke that scored. */
    private int score(FinalRally finalRally, int alreadyScored) {
        int scored = alreadyScored;
        List<Flight> flights = finalRally.rally().flights();
        for (int index = 0; index < flights.size(); index++) {
            Stroke stroke = flights.get(index).stroke();
            Impact good = stroke.number() > scored
                    ? onTheFrontWall(finalRally.rally().impactsOf(index, stroke.at(), finalRally.finalUntil()))
                    : null;
            if (good != null) {
                points.computeIfPresent(stroke.by(), (player, sum) -> sum + (clock == null ? 1 : clock.worthOf(good)));
                scored = stroke.number();
            }
        }
        return scored;
    }

    private static @Nullable Impact onTheFrontWall(List<Impact> impacts) {
        return impacts.stream()
                .takeWhile(impact -> impact.side() != Side.FLOOR)
                .filter(impact -> impact.side() == Side.FRONT)
                .findFirst()
                .orElse(null);
    }

    private void call(Opening opening, Verdict verdict) {
        int number = board.callCount() + calls.size() - board.calls().size() + 1;
        // A full court has no room to repeat the tally.
        List<Seat> score = Seat.eachASide(input.present().toList(), this::pointsOf, player -> 0);
        calls.add(new Call(number, opening.ball(), opening.rally(), verdict, score, Set.of()));
    }

    private int roundsWonBy(Id player) {
        return clock == null ? 0 : board.seatOf(player).map(Seat::games).orElse(0);
    }

    private int pointsOf(Id player) {
        return points.getOrDefault(player, 0);
    }
}
