package squash.net.protocol.node;

import org.jspecify.annotations.Nullable;
import squash.net.protocol.Plan;
import squash.net.protocol.transport.LocalSender;
import squash.sim.court.Vec3;
import squash.sim.player.Intent;

/**
 * One of a process's own players, or its ball. It outlasts a court, and so a court knows a player again by the voice.
 */
final class LocalSeat {
    final int number;
    final LocalSender voice;

    /** Whether the plan has it. A full court turns the whole process away for such a seat, and any other alone. */
    final boolean planned;

    Plan.Guest guest;

    /** What its person is doing. */
    Intent intent = Intent.IDLE;

    /** Where its player stood on leaving the last court, in case they come back to it. */
    @Nullable
    Vec3 stance;

    /** Of the court that it was last on. */
    ResultAgreement results = new ResultAgreement();

    /** Whether its player, in leaving, asks the court to keep their seat. */
    boolean comesBack;

    LocalSeat(int number, Plan.Guest guest, boolean planned, LocalSender voice) {
        this.number = number;
        this.planned = planned;
        this.guest = guest;
        this.voice = voice;
    }
}
