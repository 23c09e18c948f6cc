package squash.net.wire.message;

import java.util.Optional;
import squash.sim.court.Labelled;

/** The body of a datagram. Messages carry state, not events: each repeats enough to repair the loss of the last. */
public sealed interface Message
        permits Query,
                Announce,
                Join,
                CourtReport,
                PlayerReport,
                ImpactReport,
                BallReport,
                Ask,
                Leave,
                MeetingReport,
                TournamentReport,
                Entry,
                Keys,
                Message.Encrypted {
    Type type();

    /** What any process can read of it. Most types have none. */
    default Optional<? extends Cover> cover() {
        return Optional.empty();
    }

    /** The start of a body, which a private court or tournament leaves in the clear, so that it can be listed. */
    sealed interface Cover permits Announce.Cover, TournamentReport.Cover {
        String name();
    }

    /** The body of a private court's datagram, as it is without the passphrase.  */
    record Encrypted(Type type, Optional<? extends Cover> cover) implements Message {}

    /** The order is part of the wire format. */
    enum Type implements Labelled {
        QUERY,
        ANNOUNCE,
        JOIN,
        COURT,
        PLAYER,
        IMPACT,
        BALL,
        ASK,
        LEAVE,
        MEETINGS,
        TOURNAMENT,
        ENTRY,
        KEYS;

        /** Whether it goes to the lobby, not to a court's group. */
        public boolean isLobby() {
            return this == QUERY || this == ANNOUNCE || this == TOURNAMENT;
        }
    }
}
