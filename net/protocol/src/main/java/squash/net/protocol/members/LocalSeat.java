package squash.net.protocol.members;

import squash.net.protocol.Plan;
import squash.net.protocol.transport.LocalSender;
import squash.sim.player.Intent;

/**
 * One of a process's own players, or its ball. It outlasts a court, and so a court knows a player again by the voice.
 */
public final class LocalSeat {
    private final Plan.Guest guest;
    private final LocalSender voice;
    private Intent intent = Intent.IDLE;

    public LocalSeat(Plan.Guest guest, LocalSender voice) {
        this.guest = guest;
        this.voice = voice;
    }

    public Plan.Guest guest() {
        return guest;
    }

    public LocalSender voice() {
        return voice;
    }

    public Intent intent() {
        return intent;
    }

    /** What its person does from now on. */
    public void intend(Intent next) {
        intent = next;
    }
}
