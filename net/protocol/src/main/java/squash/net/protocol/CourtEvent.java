package squash.net.protocol;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Withdrawal;

/** Something that happened on court. These are the rows of the {@code --json} stream. */
public sealed interface CourtEvent extends Event {
    CourtTime at();

    /**
     * This process is on a court, as a {@code terrain}, {@code ball}, {@code player} or {@code watcher}; once for each
     * seat.
     */
    record Ready(
            CourtTime at,
            Id id,
            String role,
            Id court,
            String courtName,
            @Nullable Colour colour,
            Setup setup) implements CourtEvent {}

    /** A member has come, or was there first. */
    record Joined(CourtTime at, Id id, Part part, String name, Colour colour) implements CourtEvent {}

    /** A member has quit, or else gone silent. */
    record Left(CourtTime at, Id id, boolean quit) implements CourtEvent {}

    /** A ball has to wait; place 1 is next. */
    record Queued(CourtTime at, Id ball, int place) implements CourtEvent {}

    /** An arcade ball enters play. */
    record Launched(CourtTime at, Id ball, int rally, Vec3 point, Vec3 velocity) implements CourtEvent {}

    /** A final strike, on a ball that came with the velocity {@code before}. */
    record Struck(CourtTime at, Id ball, int rally, Stroke stroke, Vec3 before) implements CourtEvent {}

    /** A final impact, in the flight of the stroke with this number. */
    record Bounced(CourtTime at, Id ball, int rally, int stroke, Impact impact) implements CourtEvent {}

    /** A rally has ended. */
    record Called(CourtTime at, Call call) implements CourtEvent {}

    /** A game is about to begin on this score, in which one side has a head start. */
    record Handicap(CourtTime at, List<Seat> score) implements CourtEvent {}

    /** A match has been given up, and the other side has won it. This follows its last call. */
    record Walkover(CourtTime at, Withdrawal withdrawal) implements CourtEvent {}

    /** The {@code terrain} or a {@code ball} is now run by the process of this member or terrain. */
    record Takeover(CourtTime at, String role, Id by) implements CourtEvent {}

    /** This process missed events that it cannot recover. */
    record Gap(CourtTime at) implements CourtEvent {}

    /** The balls in play and the players, at a whole second. */
    record Status(CourtTime at, Map<Id, Vec3> balls, Map<Id, Vec3> players, List<Seat> score) implements CourtEvent {}

    /**
     * Two balls' final meeting. The lists are in one order, and the normal points from the first ball to the second.
     */
    record Collided(
            CourtTime at,
            List<Id> balls,
            Vec3 point,
            Vec3 normal,
            double radius,
            List<Vec3> before,
            List<Vec3> velocity)
            implements CourtEvent {}

    /** The house bot with this id is now run by the process of that player or terrain. */
    record HandedOver(CourtTime at, Id id, Id to) implements CourtEvent {}

    /** A round of arcade has ended. Each seat has its points, and as its games the rounds that it has won by now. */
    record RoundEnded(CourtTime at, int number, List<Id> winners, List<Seat> score) implements CourtEvent {}
}
