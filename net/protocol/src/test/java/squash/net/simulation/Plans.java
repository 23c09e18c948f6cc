package squash.net.simulation;

import java.util.List;
import java.util.Set;
import squash.net.protocol.CheapPrimitives;
import squash.net.protocol.GameWish;
import squash.net.protocol.Plan;
import squash.net.wire.message.Address;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.court.Size;
import squash.sim.player.Racket;
import squash.sim.rules.Setup;

/** The plans that the commands make. */
final class Plans {
    static final Setup.Arcade ARCADE = Setup.arcade(6, Size.REGULATION);
    static final Setup.Match MATCH = Setup.match(11, 2, Setup.Bounce.LIVELY);

    static final Setup.Match DOUBLES = Setup.doubles(11, 2, Setup.Bounce.LIVELY);
    static final Setup.Arcade CAVE = Setup.cave(7);
    /** So small that balls meet every few seconds. */
    static final Setup.Arcade COLLIDING = Setup.arcade(6, new Size(3, 5, 3)).colliding(true);

    private Plans() {}

    static Setup refereed(Setup.Match setup) {
        return setup.callingInterference(true);
    }

    static Setup inRounds(Setup.Arcade setup, int seconds) {
        return setup.inRoundsOf(seconds);
    }

    static Plan terrain(Setup setup) {
        return terrain(setup, 0, 0);
    }

    static Plan terrain(Setup setup, int bots, int balls) {
        return new Plan(new Plan.Host("court", setup, bots, balls, 3, false), List.of(), Plan.Wanted.ANY, null, 0);
    }

    static Plan ball() {
        return guest(Part.BALL, "ball", null, Plan.Updates.CHANGE);
    }

    static Plan bot(String name) {
        return bot(name, 3);
    }

    static Plan bot(String name, int skill) {
        return new Plan(
                null,
                List.of(new Plan.Guest(Part.BOT, name, null, Racket.REAL_CM, skill, Plan.Updates.CHANGE)),
                Plan.Wanted.ANY,
                null,
                0);
    }

    static Plan person(String name) {
        return guest(Part.PERSON, name, null, Plan.Updates.CHANGE);
    }

    static Plan guest(Part part, String name, Colour colour, Plan.Updates updates) {
        return new Plan(
                null,
                List.of(new Plan.Guest(part, name, colour, Racket.REAL_CM, 3, updates)),
                Plan.Wanted.ANY,
                null,
                0);
    }

    static Plan watcher() {
        return new Plan(null, List.of(), Plan.Wanted.ANY, null, 0);
    }

    static Plan play(String name, Setup setup) {
        return new Plan(
                new Plan.Host(name + "'s court", setup, 1, 1, 1, true),
                person(name).guests(),
                Plan.Wanted.ANY,
                null,
                0);
    }

    static Plan wanting(Plan plan, Plan.Wanted wanted) {
        return new Plan(plan.host(), plan.guests(), wanted, plan.passphrase(), plan.seed());
    }

    /** As {@code play} with these of its options given. */
    static Plan asking(Plan play, GameWish.Option... given) {
        return wanting(play, wanted(null, new GameWish(play.host(), Set.of(given))));
    }

    static Plan at(Plan plan, String court) {
        return wanting(plan, wanted(court, null));
    }

    private static Plan.Wanted wanted(String court, GameWish game) {
        return new Plan.Wanted(court, null, game, false, null);
    }

    static Plan byAddress(Plan plan, Station terrain, String court) {
        return wanting(
                plan, new Plan.Wanted(court, new Address(terrain.address.ip(), Station.PORT + 1), null, false, null));
    }

    static Plan sealed(Plan plan, String passphrase) {
        return new Plan(plan.host(), plan.guests(), plan.wanted(), CheapPrimitives.passphrase(passphrase), plan.seed());
    }
}
