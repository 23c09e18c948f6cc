package squash.sim.flight;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Rebound;
import squash.sim.court.Regulation;
import squash.sim.court.Size;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.sim.game.RuleSets;
import squash.sim.player.ServiceBox;
import squash.sim.player.Strike;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/**
 * What each peer works out for itself, and so must work out alike in every release. It uses only what 1.0.0 made
 * public, so that it also runs with that jar first on the class path, which is how the golden file is made.
 */
final class GoldenFlights {
    private static final CourtTime START = CourtTime.ofSeconds(10);
    private static final Id BALL = new Id(1);
    private static final Id ANN = new Id(2);
    private static final Id BOB = new Id(3);

    /** Enough that a threshold which moves by a hundredth changes some rally. */
    private static final int RALLIES = 400;

    private final Map<String, Supplier<Fingerprint>> cases = new TreeMap<>();

    private GoldenFlights() {
        for (Setup.Bounce bounce : List.of(Setup.Bounce.LIVELY, Setup.Bounce.PRO)) {
            addMatch(bounce.name().toLowerCase(Locale.ROOT), RuleSets.of(Setup.match(11, 2, bounce)));
        }
        addArcade("arcade-2", RuleSets.of(Setup.arcade(2, Size.REGULATION)));
        addArcade("arcade-4", RuleSets.of(Setup.arcade(4, new Size(20, 50, 12))));
        addArcade("arcade-6", RuleSets.of(Setup.arcade(6, new Size(3, 4.5, 3))));
        var lossless = new Court(
                Size.REGULATION,
                Regulation.surfaces(Rebound.mirror(1), Size.REGULATION),
                0,
                0,
                Court.BALL_RADIUS_METRES,
                null);
        cases.put("lines", () -> linesOf(lossless));
        addFlight("lossless.longest", lossless, new Vec3(0, 2, 5), new Vec3(1, 0, -1));
        addFlight("lossless.most-impacts", lossless, new Vec3(0, 2, 5), new Vec3(50, 20, -60));
    }

    static Map<String, Supplier<Fingerprint>> byName() {
        return new GoldenFlights().cases;
    }

    public static void main(String[] args) {
        byName().forEach((name, flights) -> System.out.println(name + " = " + flights.get()));
    }

    private void addMatch(String name, Rules rules) {
        addFlight(name + ".drive", rules.court(), new Vec3(2, 0.8, 7), new Vec3(0.5, 4, -38));
        addFlight(name + ".lob", rules.court(), new Vec3(-2, 0.4, 3), new Vec3(3, 10, -9));
        addFlight(name + ".nick", rules.court(), new Vec3(2.18, 1.02, 3), new Vec3(20, -20, -1));
        addFlight(name + ".corner", rules.court(), new Vec3(0.18, 2, 3.02), new Vec3(20, 2, -20));
        addRallies(name + ".serve-left", rules, new Start.Serve(List.of(ANN), List.of(BOB), ServiceBox.LEFT, true));
        addRallies(name + ".serve-right", rules, new Start.Serve(List.of(ANN), List.of(BOB), ServiceBox.RIGHT, false));
        addRallies(name + ".knock-up", rules, new Start.Launch(-50));
    }

    private void addArcade(String name, Rules rules) {
        addFlight(name + ".corner", rules.court(), new Vec3(0, 1, 1.5), new Vec3(8, 3, -8));
        addRallies(name + ".launch", rules, new Start.Launch(0));
    }

    private void addFlight(String name, Court court, Vec3 point, Vec3 velocity) {
        cases.put(name, () -> new Fingerprint().add(Flight.of(court, Stroke.zero(START, point, velocity))));
    }

    /** The opening that the rules make, and rallies of two strikes from it, some beyond the speed cap. */
    private void addRallies(String name, Rules rules, Start start) {
        Rally opened = rules.open(new Opening(BALL, 1, START, start));
        cases.put(name, () -> withRuling(new Fingerprint(), rules, opened));
        cases.put(name + ".struck", () -> {
            var print = new Fingerprint();
            var random = new Random(1);
            for (int i = 0; i < RALLIES; i++) {
                Rally rally = opened;
                for (Id player : List.of(ANN, BOB)) {
                    rally = rules.after(rally, strike(rally, player, rules.speedCap(), random));
                    withRuling(print, rules, rally);
                }
            }
            return print;
        });
    }

    private static Fingerprint linesOf(Court court) {
        var print = new Fingerprint();
        for (Surface surface : court.surfaces()) {
            surface.lines().forEach(line -> print.add(line.from()).add(line.to()));
        }
        return print;
    }

    private static Strike strike(Rally rally, Id player, double speedCap, Random random) {
        CourtTime at = rally.stroke().at().plus(rally.awaitsServe() ? 1 : 0.1 + 0.5 * random.nextDouble());
        var heading = new Vec3(random.nextDouble() - 0.5, 0.8 * random.nextDouble() - 0.1, -1);
        double effort = random.nextDouble();
        Vec3 meant = heading.unit().times(speedCap * (0.1 + effort * effort));
        Vec3 before = rally.flight().velocityBefore(at);
        Hit hit = before.length() == 0 ? Hit.OPENING : Hit.turning(before, meant);
        Vec3 point = rally.positionAt(at);
        return new Strike(BALL, player, rally.stroke().mark(), at, point, hit, point);
    }

    private static Fingerprint withRuling(Fingerprint print, Rules rules, Rally rally) {
        print.add(rally.flight());
        rules.verdict(rally).ifPresent(verdict -> print.add(verdict.at()).add(verdict.why() + " " + verdict.winner()));
        for (Id player : List.of(ANN, BOB)) {
            rules.turn(Board.EMPTY, rally, player)
                    .ifPresent(turn -> print.add(turn.from()).add(turn.until()));
        }
        return print;
    }
}
