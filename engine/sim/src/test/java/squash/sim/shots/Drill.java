package squash.sim.shots;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Regulation;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.player.Aim;
import squash.sim.player.Shot;
import squash.sim.rules.Practice;
import squash.sim.rules.Rally;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** A shot played well from where it belongs, and what it must do. */
public enum Drill {
    DRIVE(Shot.DRIVE, "first bounce within 0.5 m of the short line or behind it, and the back wall before the second") {
        @Override
        boolean succeeds(List<Impact> impacts) {
            return bounce(impacts, 1).z() > Regulation.SHORT_LINE_BACK - 0.5
                    && impacts.stream().anyMatch(impact -> impact.side() == Side.BACK);
        }
    },
    DROP(Shot.DROP, "front wall within 0.5 m of the tin, and two bounces before the short line") {
        @Override
        boolean succeeds(List<Impact> impacts) {
            return impacts.get(0).point().y() < Regulation.TIN_TOP + 0.5
                    && bounce(impacts, 2).z() < SHORT_LINE_FRONT;
        }
    },
    LOB(Shot.LOB, "over the short line above 3 m, and dies in the back quarter") {
        @Override
        boolean succeeds(List<Impact> impacts) {
            return bounce(impacts, 2).z() > 0.75 * Regulation.LENGTH;
        }

        @Override
        boolean fliesRight(Flight flight) {
            CourtTime at = flight.comesBackAt();
            while (flight.positionAt(at).z() < Regulation.SHORT_LINE_BACK && at.isBefore(flight.endsAt())) {
                at = at.plus(0.005);
            }
            return flight.positionAt(at).y() > 3;
        }
    },
    BOAST(Shot.BOAST, "side wall, then front wall") {
        @Override
        boolean succeeds(List<Impact> impacts) {
            return impacts.get(0).surface().normal().x() != 0 && impacts.get(1).side() == Side.FRONT;
        }
    },
    KILL(Shot.DRIVE, "two bounces before the back of the service boxes") {
        @Override
        boolean succeeds(List<Impact> impacts) {
            return bounce(impacts, 2).z() < Regulation.SHORT_LINE_BACK + Regulation.BOX_SIDE;
        }

        @Override
        Aim aim(Vec3 point) {
            return new Aim.Toward(0, Aim.Height.LOW);
        }
    };

    private static final double SHORT_LINE_FRONT = 5.44;

    private final Shot shot;
    private final String goal;

    /** The shares of all tries that were good returns and did what they must, and that were down or out. */
    public record Result(double asMeant, double errors) {}

    Drill(Shot shot, String goal) {
        this.shot = shot;
        this.goal = goal;
    }

    /** How high a ball comes back from the standard drop of 2.54 m, as a share of that. */
    public static double dropTest(Setup.Bounce bounce) {
        double radius = Court.BALL_RADIUS_METRES;
        var letGo = Stroke.zero(CourtTime.ZERO, new Vec3(0, 2.54 + radius, 5), Vec3.ZERO);
        Flight flight = Flight.of(new Practice(bounce).rules().court(), letGo);
        CourtTime landed = flight.impact(0).orElseThrow().at();
        double peak = IntStream.range(0, 1000)
                .mapToDouble(millis ->
                        flight.positionAt(landed.plus(millis / 1000.0)).y())
                .max()
                .orElseThrow();
        return (peak - radius) / 2.54;
    }

    public String goal() {
        return goal;
    }

    /** Plays the shot that often, from all across the court, between knee and waist. */
    public Result play(Setup.Bounce bounce, int tries) {
        var practice = new Practice(bounce);
        var random = new SplittableRandom(1);
        int asMeant = 0;
        int errors = 0;
        for (int count = 0; count < tries; count++) {
            var point = new Vec3(
                    random.nextDouble(-2.4, 2.4), random.nextDouble(0.5, 1.1), depth() + random.nextDouble(-0.8, 0.8));
            Rally rally = practice.swing(practice.poised(shot, aim(point), point), random);
            Verdict verdict = practice.verdict(rally);
            if (verdict.why() != Why.NOT_UP) {
                errors++;
            } else if (succeeds(rally.flight().impactsBetween(CourtTime.ZERO, verdict.at()))
                    && fliesRight(rally.flight())) {
                asMeant++;
            }
        }
        return new Result((double) asMeant / tries, (double) errors / tries);
    }

    /** Judges the impacts of a good return, up to its second bounce. */
    abstract boolean succeeds(List<Impact> impacts);

    /** How far from the front wall it is usually played. */
    private double depth() {
        return switch (this) {
            case DROP, LOB -> 3.7;
            case KILL -> 5;
            case DRIVE -> 6;
            case BOAST -> 8;
        };
    }

    boolean fliesRight(Flight flight) {
        return true;
    }

    Aim aim(Vec3 point) {
        return Aim.STRAIGHT;
    }

    /** A ball that dies in the nick has its second bounce there too. */
    private static Vec3 bounce(List<Impact> impacts, int number) {
        List<Impact> bounces =
                impacts.stream().filter(impact -> impact.side() == Side.FLOOR).toList();
        return bounces.get(Math.min(number, bounces.size()) - 1).point();
    }
}
