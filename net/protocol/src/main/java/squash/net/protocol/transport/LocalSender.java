package squash.net.protocol.transport;

import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** A sender: an id, its two sequences, and when it last showed its key. */
public final class LocalSender {
    /** A watcher, or a capture that starts in mid-game, can check the sender's datagrams this much later. */
    private static final double SHOW_KEY_SECONDS = 1;

    private final Id id;
    private int lobbySequence;
    private int courtSequence;
    private CourtTime showKeyAt = CourtTime.ZERO;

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

    /** Those that are sent many times a second mostly leave the key out. */
    boolean showsKey(Message.Type type, CourtTime now) {
        return switch (type) {
            case COURT, PLAYER, IMPACT, BALL, MEETINGS, NOTICE -> !now.isBefore(showKeyAt);
            default -> true;
        };
    }

    void shownKey(CourtTime now) {
        showKeyAt = now.plus(SHOW_KEY_SECONDS);
    }

    void showKeySoon() {
        showKeyAt = CourtTime.ZERO;
    }
}
