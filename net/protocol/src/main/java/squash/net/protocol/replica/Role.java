package squash.net.protocol.replica;

import java.util.function.Consumer;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.CourtChannel;
import squash.net.protocol.transport.LocalSender;
import squash.net.protocol.transport.PacketGate;
import squash.sim.court.CourtTime;

/** One job on a court. It reads the replica, and speaks on the channel in one voice. */
public abstract class Role {
    protected final CourtChannel channel;
    protected final PacketGate gate;
    protected final CourtView replica;
    protected final Consumer<Departure> depart;
    protected LocalSender voice;

    /** What a role works with. By {@code depart} it has the process leave the court. */
    public record Context(CourtChannel channel, CourtView replica, LocalSender voice, Consumer<Departure> depart) {
        public Context speakingAs(LocalSender other) {
            return new Context(channel, replica, other, depart);
        }
    }

    protected Role(Context context) {
        channel = context.channel();
        gate = channel.gate();
        replica = context.replica();
        depart = context.depart();
        voice = context.voice();
    }

    /** For a role of the whole process, which speaks as its first seat, when that has changed. */
    public final void speakAs(LocalSender other) {
        voice = other;
    }

    public void hear(Arrival arrival, CourtTime now) {}

    /** Does what is due, and says when to be called again if nothing is heard. It is also called after each packet. */
    public CourtTime act(CourtTime now) {
        return CourtTime.NEVER;
    }

    /** This process was not running for a while, so others' silence in that time says nothing about them. */
    public void paused(double seconds, CourtTime now) {}

    /** Says a last word. */
    public void quit(CourtTime now) {}
}
