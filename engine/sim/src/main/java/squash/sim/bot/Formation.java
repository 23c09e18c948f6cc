package squash.sim.bot;

import java.util.List;
import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.match.Doubles;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;

/** Where the four stand in doubles, as one bot sees it. */
record Formation(Snapshot court, Rally rally, Id me, CourtTime now) {
    /** The middle of a half, a step behind the short line. */
    private static final Vec3 RIGHT_HOME = new Vec3(1.5, 0, 6);

    /** Two opponents share each half: one side is this far forward in the left and back in the right. */
    private static final double STAGGER_METRES = 0.45;

    /** A partner this far over the middle has left their half empty. */
    private static final double CROSSED_METRES = 0.8;

    private static final double FACE_TO_FACE_METRES = 0.85;

    /** The cosine of the angle within which somebody is in the way. */
    private static final double AHEAD = 0.7;

    private static final double COVER_BEFORE_METRES = 4.5;
    private static final double STEP_UP_METRES = 1;

    /** Empty unless this bot is one of four who play doubles. */
    static Optional<Formation> of(Snapshot court, Rally rally, Id me, CourtTime now) {
        return court.board().seats().size() == Doubles.PLAYERS
                        && Seat.partnerOf(court.board().seats(), me).isPresent()
                ? Optional.of(new Formation(court, rally, me, now))
                : Optional.empty();
    }

    /** The athlete has a marker only for a ball that is not left to the partner. Sides take turns in a knock-up too. */
    boolean leavesTheBall() {
        return court.markerOf(me) == null
                || Seat.together(seats(), me, rally.stroke().by());
    }

    /**
     * In its own half, unless a person, or a bot that is further over, has come into that. Then it covers the other.
     */
    Vec3 home() {
        double half = Doubles.halfOf(seats(), me);
        Id partner = Seat.partnerOf(seats(), me).orElseThrow();
        double crossed = half * placeOf(partner).x();
        boolean isPerson = court.player(partner).filter(player -> !player.bot()).isPresent();
        double covered = crossed > CROSSED_METRES
                        && (isPerson || crossed > half * placeOf(me).x())
                ? -half
                : half;
        double stagger = covered * (side() == 1 ? STAGGER_METRES : -STAGGER_METRES);
        double stepUp = opponents().z() < COVER_BEFORE_METRES ? STEP_UP_METRES : 0;
        return pastAnyone(new Vec3(covered * RIGHT_HOME.x(), 0, RIGHT_HOME.z() - stepUp + stagger));
    }

    /** Two who must cross would each wait for the other. All pass on the same hand. */
    private Vec3 pastAnyone(Vec3 place) {
        Vec3 here = placeOf(me);
        Vec3 way = place.minus(here);
        for (Seat seat : seats()) {
            Vec3 toOther = placeOf(seat.player()).minus(here);
            if (toOther.length() < Math.min(FACE_TO_FACE_METRES, way.length() / 2)
                    && toOther.unit().dot(way.unit()) > AHEAD) {
                return here.plus(toOther.unit().turned(80), way.length());
            }
        }
        return place;
    }

    /** The two opponents as one to play away from: between them, and as far forward as the further forward. */
    Vec3 opponents() {
        int own = side();
        double x = 0;
        double z = Double.POSITIVE_INFINITY;
        for (Seat seat : seats()) {
            if (seat.side() != own) {
                Vec3 place = placeOf(seat.player());
                x += place.x() / 2;
                z = Math.min(z, place.z());
            }
        }
        return new Vec3(x, 0, z);
    }

    private int side() {
        return court.board().seatOf(me).orElseThrow().side();
    }

    private List<Seat> seats() {
        return court.board().seats();
    }

    private Vec3 placeOf(Id player) {
        return court.player(player).map(known -> known.positionAt(now)).orElse(Vec3.ZERO);
    }
}
