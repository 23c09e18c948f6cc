package squash.net.protocol;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Announce;
import squash.sim.court.Labelled;
import squash.sim.rules.Setup;

/**
 * The game that someone has asked for: a court fits if it is like the one that they would host, in each option that
 * they gave.
 */
public record GameWish(Plan.Host like, Set<Option> given) {
    /** The options that choose the game. Each is named as on the command line. */
    public enum Option implements Labelled {
        RULES(ofSetup(Setup::rules)),
        POINTS(ofMatch(Setup.Match::points)),
        GAMES(ofMatch(Setup.Match::games)),
        BOUNCE(ofMatch(Setup.Match::bounce)),
        INTERFERENCE(ofSetup(Setup::interference)),
        HANDICAP(ofSetup(Setup::handicap)),
        ROUND(ofSetup(Setup::roundSeconds)),
        COLLIDE(ofSetup(Setup::collide)),
        SEED(ofSetup(setup -> Optional.ofNullable(setup.cave()))),
        SHARE_BOTS(ofSetup(Setup::sharedBots)),
        BOTS(ofHouse(Announce.House::bots)),
        BALLS(ofHouse(Announce.House::balls)),
        SKILL(ofHouse(Announce.House::skill));

        @SuppressWarnings("ImmutableEnumChecker") // each is a pure function
        private final Aspect aspect;

        Option(Aspect aspect) {
            this.aspect = aspect;
        }

        private static Aspect ofSetup(Function<Setup, Object> part) {
            return (setup, house) -> part.apply(setup);
        }

        private static Aspect ofMatch(Function<Setup.Match, Object> part) {
            return (setup, house) -> Optional.of(setup)
                    .filter(Setup.Match.class::isInstance)
                    .map(Setup.Match.class::cast)
                    .map(part);
        }

        private static Aspect ofHouse(Function<Announce.House, Object> part) {
            return (setup, house) -> Optional.ofNullable(house).map(part);
        }
    }

    private interface Aspect {
        Object of(Setup setup, Announce.@Nullable House house);
    }

    public GameWish {
        given = Set.copyOf(given);
    }

    /** The options that were given, and in which this court differs. */
    public List<Option> unmetBy(Announce court) {
        var house = Announce.House.of(like.bots(), like.botsStandIn(), like.balls(), like.skill());
        return given.stream()
                .filter(option ->
                        !option.aspect.of(like.setup(), house).equals(option.aspect.of(court.setup(), court.house())))
                .sorted()
                .toList();
    }
}
