package squash.net.role;

import squash.net.wire.Message;
import squash.sim.court.Id;

/** A sender: an id, and its two sequences. */
final class Voice {
    private final Id id;
    private int lobbySequence;
    private int courtSequence;

    Voice(Id id) {
        this.id = id;
    }

    Id id() {
        return id;
    }

    int next(Message.Type type) {
        return type.isLobby() ? ++lobbySequence : ++courtSequence;
    }
}
