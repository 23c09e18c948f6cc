package squash.net.protocol.transport;

import squash.net.wire.message.Message;
import squash.sim.court.Id;

/** A sender: an id, and its two sequences. */
public final class LocalSender {
    private final Id id;
    private int lobbySequence;
    private int courtSequence;

    public LocalSender(Id id) {
        this.id = id;
    }

    public Id id() {
        return id;
    }

    /** The number that its next message on court will have. */
    int peek() {
        return courtSequence + 1;
    }

    public int next(Message.Type type) {
        return type.isLobby() ? ++lobbySequence : ++courtSequence;
    }
}
