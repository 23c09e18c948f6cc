package squash.net.protocol.events;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Why;

/** One player's sums, while their match goes on. */
final class PlayerTally {
    private static final int MAX_LANDINGS = 10_000;

    /** What the roster says of a player. */
    record Identity(String name, Colour colour, boolean bot, int level) {}

    private final Id id;
    private final int side;
    private final List<PlayerStats.Landing> landings = new ArrayList<>();
    private Identity identity;
    private int strikes;
    private int winners;
    private int errors;
    private double fastest;
    private double distance;
    private double onT;

    PlayerTally(Id id, int side) {
        this.id = id;
        this.side = side;
        identity = new Identity(id.toString(), Colour.GRAY, false, 0);
    }

    int side() {
        return side;
    }

    void is(Identity known) {
        identity = known;
    }

    /** {@code ending} is why the rally ended, if this was its last shot. */
    void played(RallyLog.Shot shot, @Nullable Why ending) {
        strikes++;
        fastest = Math.max(fastest, shot.stroke().velocity().length());
        winners += ending == Why.NOT_UP ? 1 : 0;
        errors += ending == Why.DOWN || ending == Why.OUT || ending == Why.FAULT ? 1 : 0;
        if (shot.landing() != null && landings.size() < MAX_LANDINGS) {
            landings.add(new PlayerStats.Landing(shot.landing(), ending == Why.NOT_UP));
        }
    }

    void ran(double metres, double secondsOnTheT) {
        distance += metres;
        onT += secondsOnTheT;
    }

    PlayerStats stats(int points, int games, boolean replaced) {
        return new PlayerStats(
                id,
                identity.name(),
                identity.colour(),
                identity.bot(),
                identity.level(),
                side,
                replaced,
                points,
                games,
                strikes,
                winners,
                errors,
                fastest,
                distance,
                onT,
                landings);
    }
}
