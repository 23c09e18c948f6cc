package squash.sim.rules;

import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;

/**
 * The latest round of an arcade court that plays in rounds. Its points are the seats', and so is the tally, as games.
 * The board's phase says whether it is being played, or its result is on show.
 *
 * @param number counts the court's rounds from 1
 * @param endsAt the last instant at which a ball can be struck, or can score
 * @param targets those that are lit; none once it is over
 */
public record Round(int number, CourtTime endsAt, List<Target> targets) {
    public static final int MIN_SECONDS = 5;
    public static final int MAX_SECONDS = 3600;

    /** One on each half of the wall. */
    public static final int TARGETS = 2;

    /** A spot on the front wall, held in whole decimetres as on the wire. It counts for impacts after it was lit. */
    public record Target(double x, double y, CourtTime litAt) {
        public Target {
            x = Math.round(10 * x) / 10.0;
            y = Math.round(10 * y) / 10.0;
        }

        public Vec3 centre() {
            return new Vec3(x, y, 0);
        }
    }

    public Round {
        targets = List.copyOf(targets);
    }

    /** Until then it is counted down. */
    public CourtTime startsAt(Setup setup) {
        return endsAt.plus(-setup.roundSeconds().orElseThrow());
    }

    /** All who have the most points. */
    public static List<Id> winners(List<Seat> seats) {
        int most = seats.stream().mapToInt(Seat::points).max().orElse(0);
        return seats.stream()
                .filter(seat -> seat.points() == most)
                .map(Seat::player)
                .toList();
    }
}
