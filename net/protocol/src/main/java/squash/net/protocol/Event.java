package squash.net.protocol;

import java.util.List;
import squash.net.wire.Packet;
import squash.net.wire.message.CourtState;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.Words;
import squash.sim.player.Motion;
import squash.sim.rules.MatchResult;

/** All that a process tells of what it sees and does, in one stream, on the thread that drives it. */
public sealed interface Event
        permits CourtEvent,
                TournamentProgress,
                Event.StateChanged,
                Event.Moved,
                Event.Agreed,
                Event.Lobby,
                Event.Heard,
                Event.Note,
                Event.Detail,
                Event.Bug,
                Event.SeatRefused,
                Event.Failed {
    /** The court as its terrain tells it, on each change and before the events that follow from it. */
    record StateChanged(CourtState state) implements Event {}

    /** A player's motion after a report of theirs, which was sent at that instant. */
    record Moved(Id player, Motion motion, CourtTime sentAt) implements Event {}

    /** Most of its players hold this result of the match of one of this process's own, so it may be stored. */
    record Agreed(Id player, MatchResult result) implements Event {}

    /** What is on offer, on each change: the courts in the order of finding, and the tournaments that are not over. */
    record Lobby(List<CourtListing> courts, List<OtherVersionCourt> otherVersions, List<TournamentListing> tournaments)
            implements Event {
        public static final Lobby EMPTY = new Lobby(List.of(), List.of(), List.of());
    }

    /** One of the game's datagrams from another process, duplicates aside. */
    record Heard(Packet packet, Datagram datagram) implements Event {}

    /** A line that every user should see, such as what the process is waiting for. */
    record Note(String line) implements Event {}

    /** A line for those who asked for more, such as that unicast copies are in use. */
    record Detail(String line) implements Event {}

    /** The game's own code has failed, and the process is starting afresh. Only the first is told; all are counted. */
    record Bug(RuntimeException cause) implements Event {}

    /** There is no place for the player who was given this seat, so the seat is free again. */
    record SeatRefused(int seat, String reason) implements Event {
        public SeatRefused(int seat) {
            this(seat, "the court is full");
        }

        /** As a sentence, without the advice for a command line that may follow it. */
        public String cause() {
            return Words.capital(reason.replaceFirst("\\.( [^.]*\\.)?$", "")) + ".";
        }
    }

    /** The process cannot go on, for this reason, and is done. */
    record Failed(String reason) implements Event {}
}
