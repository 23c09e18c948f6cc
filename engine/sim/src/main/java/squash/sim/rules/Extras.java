package squash.sim.rules;

import org.jspecify.annotations.Nullable;
import squash.sim.cave.CaveId;

/**
 * What a court has beyond those of release 1.0.0, which cannot join a court that has any of it.
 *
 * @param cave with the cave's rules alone
 * @param collide whether balls meet each other
 * @param sharedBots whether the players' processes run the house bots
 * @param interference whether a referee gives lets and strokes, in a match
 * @param tournament whether it is for one match of a tournament, and so has no seat for anyone else
 * @param roundSeconds the length of an arcade round; 0 for play with no end
 */
public record Extras(
        @Nullable CaveId cave,
        boolean collide,
        boolean sharedBots,
        boolean interference,
        boolean tournament,
        int roundSeconds) {
    public static final Extras NONE = new Extras(null, false, false, false);

    public Extras(@Nullable CaveId cave, boolean collide, boolean sharedBots, boolean interference) {
        this(cave, collide, sharedBots, interference, false, 0);
    }

    public Extras colliding(boolean wanted) {
        return new Extras(cave, wanted, sharedBots, interference, tournament, roundSeconds);
    }

    public Extras sharingBots(boolean wanted) {
        return new Extras(cave, collide, wanted, interference, tournament, roundSeconds);
    }

    public Extras callingInterference(boolean wanted) {
        return new Extras(cave, collide, sharedBots, wanted, tournament, roundSeconds);
    }

    public Extras inATournament() {
        return new Extras(cave, collide, sharedBots, interference, true, roundSeconds);
    }

    public Extras inRoundsOf(int seconds) {
        return new Extras(cave, collide, sharedBots, interference, tournament, seconds);
    }

    public boolean hasRounds() {
        return roundSeconds > 0;
    }
}
