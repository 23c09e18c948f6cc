package squash.net.wire.message;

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
                Entry {
    Type type();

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
        ENTRY;

        /** Whether it goes to the lobby, not to a court's group. */
        public boolean isLobby() {
            return this == QUERY || this == ANNOUNCE || this == TOURNAMENT;
        }
    }
}
