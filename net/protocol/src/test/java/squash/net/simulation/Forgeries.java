package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import squash.net.protocol.Counter;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Round;
import squash.sim.rules.Setup;
import squash.sim.tournament.TournamentSetup;

/** One seeded run in which processes send well-formed nonsense, and then die, so that others inherit it. */
final class Forgeries {
    /** The seeds take these in turn, and then a tournament. */
    private static final List<Setup> COURTS = List.of(
            Plans.MATCH,
            Plans.ARCADE,
            Plans.COLLIDING.sharingBots(true),
            Plans.DOUBLES,
            Plans.refereed(Plans.MATCH),
            Plans.refereed(Plans.DOUBLES),
            Plans.CAVE.colliding(true),
            Plans.inRounds(Plans.ARCADE, Round.MIN_SECONDS));

    private static final Intent ASKING =
            new Intent(new Vec3(0.3, 0, -0.2), Shot.DRIVE, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NOW);

    private Forgeries() {}

    /** How often a court was left as nonsense, and the types of what was forged. */
    record Tally(long abandoned, Set<Class<?>> forged) {}

    /** Fails on a bug or a hang. */
    static Tally run(long seed) {
        var random = new SplittableRandom(seed);
        var lan = SimulatedLan.seeded(seed);
        lan.expectsNonsense = true;
        int kind = (int) (seed % (COURTS.size() + 1));
        String liar = kind < COURTS.size() ? onACourt(lan, COURTS.get(kind), random) : inATournament(lan, random);
        var forger = new Forger(random.split(), random.nextDouble(0.3, 1));
        lan.station(liar).tamper = forger;
        lan.run(random.nextDouble(0.3, 3));
        lan.crash(liar);
        lan.run(kind < COURTS.size() ? 5 : 10);
        assertThat(lan.stations).as("datagrams sent on %s", lan).allMatch(station -> station.datagramsSent < 5000);
        return new Tally(kind < COURTS.size() ? lan.count(Counter.COURT_ABANDONED) : 0, forger.forged);
    }

    /** Plays for a while, and says who is to lie. */
    private static String onACourt(SimulatedLan lan, Setup setup, SplittableRandom random) {
        int partners = setup.rules() == Setup.RuleSet.DOUBLES ? 2 : 0;
        lan.join("terrain", Plans.terrain(setup, random.nextInt(2) + partners, random.nextInt(2)));
        lan.join("ball", Plans.ball());
        lan.join("ann", Plans.bot("ann"));
        boolean asks = setup.interference();
        Station bob = lan.join("bob", !asks && random.nextBoolean() ? Plans.bot("bob") : Plans.person("bob"));
        if (asks) {
            bob.node.intend(0, ASKING);
        }
        lan.run(random.nextDouble(4)
                + (setup.collide() || asks || setup.roundSeconds().isPresent() ? 6 : 0));
        return List.of("terrain", "terrain", "ball", asks ? "bob" : "ann").get(random.nextInt(4));
    }

    private static String inATournament(SimulatedLan lan, SplittableRandom random) {
        var club = new Club(lan);
        club.organise(Club.terms(TournamentSetup.Format.values()[random.nextInt(2)], 4, 1), 1);
        club.board();
        club.withEntrants("ann", "bob", "cat");
        lan.run(random.nextDouble(20));
        return List.of(Club.ORGANISER, Club.ORGANISER, "ann").get(random.nextInt(3));
    }
}
