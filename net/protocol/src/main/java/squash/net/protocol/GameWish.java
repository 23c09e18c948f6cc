package squash.net.protocol;

import java.util.List;
import java.util.Optional;
import java.util.Set;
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
        RULES,
        POINTS,
        GAMES,
        BOUNCE,
        INTERFERENCE,
        HANDICAP,
        ROUND,
        COLLIDE,
        SEED,
        SHARE_BOTS,
        BOTS,
        BALLS,
        SKILL;

        private Object of(Setup setup, Optional<Announce.House> house) {
            Optional<Setup.Match> match = setup instanceof Setup.Match played ? Optional.of(played) : Optional.empty();
            return switch (this) {
                case RULES -> setup.rules();
                case POINTS -> match.map(Setup.Match::points);
                case GAMES -> match.map(Setup.Match::games);
                case BOUNCE -> match.map(Setup.Match::bounce);
                case INTERFERENCE -> setup.interference();
                case HANDICAP -> setup.handicap();
                case ROUND -> setup.roundSeconds();
                case COLLIDE -> setup.collide();
                case SEED -> Optional.ofNullable(setup.cave());
                case SHARE_BOTS -> setup.sharedBots();
                case BOTS -> house.map(Announce.House::bots);
                case BALLS -> house.map(Announce.House::balls);
                case SKILL -> house.map(Announce.House::skill);
            };
        }
    }

    public GameWish {
        given = Set.copyOf(given);
    }

    /** The options that were given, and in which this court differs. */
    public List<Option> unmetBy(Announce court) {
        var ours = Optional.of(Announce.House.of(like.bots(), like.botsStandIn(), like.balls(), like.skill()));
        var theirs = Optional.ofNullable(court.house());
        return given.stream()
                .filter(option -> !option.of(like.setup(), ours).equals(option.of(court.setup(), theirs)))
                .sorted()
                .toList();
    }
}
