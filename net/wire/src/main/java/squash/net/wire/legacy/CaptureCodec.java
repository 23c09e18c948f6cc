package squash.net.wire.legacy;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Codec;
import squash.net.wire.Decoded;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Withdrawal;

/**
 * Decodes the datagrams of every release, in the order in which they were captured. An instance belongs to one thread.
 */
public final class CaptureCodec {
    private static final int MAX_COURTS = 64;

    private final Codec codec = new Codec();

    /** The newest state of each old court. */
    private final Map<Id, CourtState> courts = new LruMap<>(MAX_COURTS);

    public Decoded decode(byte[] datagram) {
        Decoded today = codec.decode(datagram);
        if (!(today instanceof Decoded.OtherVersion other) || other.version() < 1 || other.version() >= Codec.VERSION) {
            return today;
        }
        Decoded old = Codec.read(datagram, (type, body) -> OldForms.read(type, other.version(), body));
        return old instanceof Packet packet && packet.message() instanceof CourtReport report
                ? new Packet(
                        packet.header(),
                        new CourtReport(withWithdrawal(packet.header(), report.state()), report.occasion()))
                : old;
    }

    /** An old referee published none, so it is read from the change between two states. */
    private CourtState withWithdrawal(Header header, CourtState next) {
        CourtState old = courts.get(header.court());
        if (old != null && next.revision() < old.revision()) {
            return next;
        }
        Withdrawal withdrawal = old == null ? null : between(old, next, header.time());
        CourtState state = withdrawal == null
                ? next
                : next.withBoard(next.board().with(next.board().calls(), withdrawal));
        courts.put(header.court(), state);
        return state;
    }

    /** A seat has changed hands in the middle of a match. Either the match goes on, or the other side's tally is up. */
    private static @Nullable Withdrawal between(CourtState old, CourtState next, CourtTime now) {
        Board before = old.board();
        Board after = next.board();
        List<Call> calls = after.calls().stream()
                .filter(call -> call.number() > before.callCount())
                .toList();
        boolean goesOn = after.nextServe() != null;
        boolean isWon = before.seats().stream()
                .anyMatch(seat -> after.wins().getOrDefault(seat.player(), 0)
                        > before.wins().getOrDefault(seat.player(), 0));
        Withdrawal standing = calls.isEmpty() ? before.withdrawal() : null;
        if (before.nextServe() == null
                || calls.size() != after.callCount() - before.callCount()
                || calls.stream().anyMatch(call -> call.remarks().contains(Call.Remark.MATCH))
                || !(isWon || goesOn)) {
            return standing;
        }
        List<Seat> score =
                calls.isEmpty() ? before.seats() : calls.get(calls.size() - 1).score();
        return score.stream()
                .map(Seat::player)
                .filter(player -> after.seatOf(player).isEmpty())
                .filter(player -> isWon
                        || old.member(player).filter(Member::isRunByTheTerrain).isEmpty())
                .findFirst()
                .map(player -> new Withdrawal(
                        now,
                        player,
                        why(player, old, next),
                        score,
                        isWon ? Withdrawal.Outcome.WALKOVER : Withdrawal.Outcome.SUBSTITUTED))
                .filter(found -> !found.winners().isEmpty())
                .orElse(standing);
    }

    private static Withdrawal.Reason why(Id player, CourtState old, CourtState next) {
        if (next.member(player).isPresent()) {
            return Withdrawal.Reason.SAT_OUT;
        }
        return old.member(player).filter(Member::isAway).isPresent()
                ? Withdrawal.Reason.SILENT
                : Withdrawal.Reason.QUIT;
    }
}
