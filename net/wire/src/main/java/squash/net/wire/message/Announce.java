package squash.net.wire.message;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.rules.Setup;

/**
 * A terrain's notice in the lobby.
 *
 * @param group which of the 16 court groups it plays on
 * @param balls the colours that balls have taken
 * @param answers whose query this answers, or nobody
 * @param waiting how many players, listed after those with a seat, are in line for one; in the line's order
 * @param resting how many more, listed last, have no seat and are not in line
 * @param house null if the terrain does not say, as in old captures
 */
public record Announce(
        String name,
        int group,
        Setup setup,
        List<Player> players,
        List<Colour> balls,
        Id answers,
        int waiting,
        int resting,
        @Nullable House house)
        implements Message {
    /**
     * Someone on the roster, and their score.
     *
     * @param side that of their seat, or 0 with none
     * @param headStart how many of the points a handicap gave them
     */
    public record Player(String name, Colour colour, boolean bot, int points, int games, int side, int headStart) {}

    /** How many players and balls there are, and not who they are. */
    public record Cover(String name, Setup setup, int players, int balls, Id answers) implements Message.Cover {}

    /**
     * What the court was founded with, beside its setup.
     *
     * @param bots how many stay when people come
     */
    public record House(int bots, int balls, int skill) {
        public static House of(int bots, boolean botsStandIn, int balls, int skill) {
            return new House(botsStandIn ? 0 : bots, balls, skill);
        }
    }

    public Announce {
        players = List.copyOf(players);
        balls = List.copyOf(balls);
        if (waiting < 0 || resting < 0 || waiting + resting > players.size()) {
            throw new IllegalArgumentException("more players are off court than there are");
        }
    }

    @Override
    public Optional<Cover> cover() {
        return Optional.of(new Cover(name, setup, players.size(), balls.size(), answers));
    }

    public int people() {
        return (int) players.stream().filter(player -> !player.bot()).count();
    }
}
