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
                PlayerReport.Notice,
                Message.Encrypted,
                Message.OtherAnnounce {
    default Type type() {
        for (Type type : Type.ALL) {
            if (type.kind == getClass()) {
                return type;
            }
        }
        throw new IllegalStateException(getClass() + " has no type");
    }

    /** What any process can read of it. Most types have none. */
    default Optional<? extends Cover> cover() {
        return Optional.empty();
    }

    /** The start of a body, which a private court or tournament leaves in the clear, so that it can be listed. */
    sealed interface Cover permits Announce.Cover, TournamentReport.Cover {
        String name();
    }

    /** The body of a private court's datagram, as it is without the passphrase. */
    record Encrypted(Type type, Optional<? extends Cover> cover) implements Message {}

    /** What every release can read of every other's announcement. */
    record OtherAnnounce(int version, CourtSummary summary) implements Message {
        @Override
        public Type type() {
            return Type.ANNOUNCE;
        }
    }

    /** The order is part of the wire format. */
    enum Type implements Labelled {
        QUERY(Query.class),
        ANNOUNCE(Announce.class),
        JOIN(Join.class),
        COURT(CourtReport.class),
        PLAYER(PlayerReport.class),
        IMPACT(ImpactReport.class),
        BALL(BallReport.class),
        ASK(Ask.class),
        LEAVE(Leave.class),
        MEETINGS(MeetingReport.class),
        TOURNAMENT(TournamentReport.class),
        ENTRY(Entry.class),
        KEYS(Keys.class),
        NOTICE(PlayerReport.Notice.class);

        private static final Type[] ALL = values();

        private final Class<? extends Message> kind;

        Type(Class<? extends Message> kind) {
            this.kind = kind;
        }

        /** Whether it goes to the lobby, not to a court's group. */
        public boolean isLobby() {
            return this == QUERY || this == ANNOUNCE || this == TOURNAMENT;
        }
    }
}
