package squash.sim.rules;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import squash.sim.cave.Cave;
import squash.sim.cave.CaveId;
import squash.sim.court.Labelled;
import squash.sim.court.Side;
import squash.sim.court.Size;

/** All that a host chooses about the game. The court and its rules follow from it. */
public sealed interface Setup {
    int MIN_WALLS = 2;
    int MAX_WALLS = 6;
    int MAX_POINTS = 99;
    int MAX_GAMES = 9;

    /** The rule sets, as users name them. */
    enum RuleSet implements Labelled {
        ARCADE,
        MATCH,
        /** Arcade, among rock. */
        CAVE,
        /** A match between two sides of two. */
        DOUBLES;
    }

    /** The match balls. */
    enum Bounce {
        LIVELY,
        PRO
    }

    /** Who plays a match. */
    enum Format {
        SINGLES,
        DOUBLES,
        /** Singles for the two whom a tournament has drawn, with no seat for anyone else. */
        FIXTURE
    }

    /** Where arcade is played. */
    sealed interface Arena {}

    /** A box that has the first so many of its {@link Side}s. */
    record Box(int walls, Size size) implements Arena {
        public Box {
            require(walls >= MIN_WALLS && walls <= MAX_WALLS, "a court has 2 to 6 walls, not " + walls);
        }
    }

    record Cavern(CaveId cave) implements Arena {}

    /**
     * Squash, with serves, turns and calls.
     *
     * @param handicap whether the weaker of two sides that have played a game starts the next some points up
     */
    record Match(
            Format format,
            int points,
            int games,
            Bounce bounce,
            boolean interference,
            boolean sharedBots,
            boolean handicap)
            implements Setup {
        public Match {
            require(points >= 1 && points <= MAX_POINTS, "a game is won with 1 to 99 points, not " + points);
            require(games >= 1 && games <= MAX_GAMES, "a match is won with 1 to 9 games, not " + games);
        }

        @Override
        public RuleSet rules() {
            return format == Format.DOUBLES ? RuleSet.DOUBLES : RuleSet.MATCH;
        }

        @Override
        public Size size() {
            return format == Format.DOUBLES ? Size.DOUBLES : Size.REGULATION;
        }

        @Override
        public boolean tournament() {
            return format == Format.FIXTURE;
        }

        public int players() {
            return format == Format.DOUBLES ? 4 : 2;
        }

        /** The lead in points that wins a game. */
        public int lead() {
            return format == Format.DOUBLES ? 1 : 2;
        }

        public Match callingInterference(boolean wanted) {
            return new Match(format, points, games, bounce, wanted, sharedBots, handicap);
        }

        public Match sharingBots(boolean wanted) {
            return new Match(format, points, games, bounce, interference, wanted, handicap);
        }

        public Match withHandicap(boolean wanted) {
            return new Match(format, points, games, bounce, interference, sharedBots, wanted);
        }
    }

    /** Everyone at once, in rounds or with no end. */
    record Arcade(Arena arena, boolean collide, OptionalInt roundSeconds, boolean sharedBots) implements Setup {
        @Override
        public RuleSet rules() {
            return arena instanceof Box ? RuleSet.ARCADE : RuleSet.CAVE;
        }

        @Override
        public int walls() {
            return arena instanceof Box box ? box.walls() : MAX_WALLS;
        }

        @Override
        public Size size() {
            return arena instanceof Box box ? box.size() : Cave.SIZE;
        }

        @Override
        public @Nullable CaveId cave() {
            return arena instanceof Cavern cavern ? cavern.cave() : null;
        }

        public Arcade colliding(boolean wanted) {
            return new Arcade(arena, wanted, roundSeconds, sharedBots);
        }

        public Arcade inRoundsOf(int seconds) {
            return new Arcade(arena, collide, OptionalInt.of(seconds), sharedBots);
        }

        public Arcade sharingBots(boolean wanted) {
            return new Arcade(arena, collide, roundSeconds, wanted);
        }
    }

    static Match match(int points, int games, Bounce bounce) {
        return new Match(Format.SINGLES, points, games, bounce, false, false, false);
    }

    static Match doubles(int points, int games, Bounce bounce) {
        return new Match(Format.DOUBLES, points, games, bounce, false, false, false);
    }

    static Arcade arcade(int walls, Size size) {
        return new Arcade(new Box(walls, size), false, OptionalInt.empty(), false);
    }

    /** This makes the cave, to learn its checksum. */
    static Arcade cave(long seed) {
        return new Arcade(new Cavern(Cave.of(seed).id()), false, OptionalInt.empty(), false);
    }

    RuleSet rules();

    Size size();

    /** Whether the players' processes run the house bots. */
    boolean sharedBots();

    default int walls() {
        return MAX_WALLS;
    }

    default @Nullable CaveId cave() {
        return null;
    }

    /** Whether a score has games as well as points. */
    default boolean hasGames() {
        return this instanceof Match;
    }

    /** Whether balls meet each other. */
    default boolean collide() {
        return false;
    }

    default OptionalInt roundSeconds() {
        return OptionalInt.empty();
    }

    /** Whether a referee gives lets and strokes. */
    default boolean interference() {
        return false;
    }

    default boolean handicap() {
        return false;
    }

    /** Whether the court is for one match of a tournament. */
    default boolean tournament() {
        return false;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
