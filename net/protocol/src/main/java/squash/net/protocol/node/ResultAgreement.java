package squash.net.protocol.node;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.CourtView;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Majority;
import squash.sim.rules.MatchResult;
import squash.sim.rules.Seat;
import squash.sim.rules.Withdrawal;

/**
 * One player's part in the promise of one result. The last call may be void, or made otherwise in another half of the
 * network. So a result counts only once most of the match's players say that they hold it, and each holds only one.
 */
public final class ResultAgreement {
    private static final int MATCHES_REMEMBERED = 16;

    private final Map<CourtTime, MatchResult> seen = new LruMap<>(MATCHES_REMEMBERED);

    /** When the match began that the player is in. */
    private @Nullable CourtTime playing;

    private @Nullable MatchResult held;
    private CourtTime heldSince = CourtTime.ZERO;
    private @Nullable Poll poll;

    /** The players whose word is awaited, and the voices of those who have given it. */
    private record Poll(MatchResult result, List<Member> concerned, Set<Id> holders) {}

    /** What the player says that it holds. One who missed the end may be back for as long as their seat is kept. */
    public @Nullable MatchResult resultAt(CourtTime now) {
        return now.secondsSince(heldSince) < Timing.SEAT_KEPT ? held : null;
    }

    /** Returns the result that this packet has made count, if it has. */
    public Optional<MatchResult> hear(Arrival arrival, Member me, CourtView replica, CourtTime now) {
        if (arrival.message() instanceof CourtReport) {
            follow(replica.state(), me, now);
        }
        Poll open = poll;
        if (open == null) {
            return Optional.empty();
        }
        if (arrival.message() instanceof PlayerReport report
                && open.result().equals(report.result())
                && replica.voicedBy(arrival.sender()).isPresent()) {
            open.holders().add(arrival.sender());
        }
        List<Id> concerned = open.concerned().stream()
                .map(Member::voice)
                .filter(voice -> open.holders().contains(voice) || !replica.hasSaidGoodbye(voice))
                .toList();
        poll = Majority.isHeardOnCourt(concerned, open.holders()::contains) ? null : open;
        return poll == null ? Optional.of(open.result()) : Optional.empty();
    }

    private void follow(CourtState state, Member me, CourtTime now) {
        Board board = state.board();
        CourtTime begunAt = playing;
        Withdrawal walkover = board.withdrawal();
        if (begunAt != null) {
            for (Call call : board.calls()) {
                if (call.remarks().contains(Call.Remark.MATCH)
                        && call.verdict().at().isAfter(begunAt)) {
                    end(Seat.sideOf(call.score(), call.verdict().winner()), call.score(), Id.NOBODY, state, me, now);
                }
            }
            if (walkover != null && walkover.isWalkover() && walkover.at().isAfter(begunAt)) {
                end(walkover.winners(), walkover.score(), walkover.player(), state, me, now);
            }
        }
        if (board.nextServe() != null && board.seatOf(me.id()).isPresent()) {
            playing = board.matchBegunAt();
            if (held != null && held.begunAt().equals(playing)) { // its end was void
                held = null;
                poll = null;
            }
        }
    }

    private void end(List<Seat> winners, List<Seat> score, Id withdrawn, CourtState state, Member me, CourtTime now) {
        if (playing == null || winners.isEmpty() || Seat.sideOf(score, me.id()).isEmpty()) {
            return;
        }
        var result = new MatchResult(playing, winners.get(0).side());
        playing = null;
        if (seen.computeIfAbsent(result.begunAt(), first -> result).equals(result)) {
            List<Member> concerned = score.stream()
                    .flatMap(seat -> state.member(seat.player()).stream())
                    .filter(player ->
                            !player.isRunByTheTerrain() && !player.id().equals(withdrawn))
                    .toList();
            held = result;
            heldSince = now;
            poll = new Poll(result, concerned, new HashSet<>(Set.of(me.voice())));
        }
    }
}
