package squash.sim.rules;

import java.util.Locale;
import squash.sim.cave.Cave;
import squash.sim.court.Size;

/** All that a host chooses about the game. The court and its rules follow from it. */
public record Setup(RuleSet rules, int walls, Size size, int points, int games, Bounce bounce, Extras extras) {
    public static final int MIN_WALLS = 2;
    public static final int MAX_WALLS = 6;
    public static final int MAX_POINTS = 99;
    public static final int MAX_GAMES = 9;

    /** The rule sets. */
    public enum RuleSet {
        ARCADE,
        MATCH,
        /** Arcade, among rock. */
        CAVE,
        /** A match between two sides of two. */
        DOUBLES;

        /** Whether it is squash, with serves, turns and calls. */
        public boolean isMatch() {
            return this == MATCH || this == DOUBLES;
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The match balls. */
    public enum Bounce {
        LIVELY,
        PRO
    }

    public Setup {
        require(walls >= MIN_WALLS && walls <= MAX_WALLS, "a court has 2 to 6 walls, not " + walls);
        require(points >= 1 && points <= MAX_POINTS, "a game is won with 1 to 99 points, not " + points);
        require(games >= 1 && games <= MAX_GAMES, "a match is won with 1 to 9 games, not " + games);
        require(
                rules != RuleSet.MATCH || (walls == MAX_WALLS && size.isRegulation()),
                "a match is played on the regulation court: walls and size are for arcade");
        require(
                rules != RuleSet.DOUBLES || (walls == MAX_WALLS && size.equals(Size.DOUBLES)),
                "doubles is played on its own court");
        require((rules == RuleSet.CAVE) == (extras.cave() != null), "a cave, and no other court, has a seed");
        require(
                rules != RuleSet.CAVE || (walls == MAX_WALLS && size.equals(Cave.SIZE)),
                "a cave has its own walls and size");
        require(!rules.isMatch() || !extras.collide(), "a match has one ball, which has none to meet");
        require(!rules.isMatch() || !extras.hasRounds(), "a match is played in games, not rounds");
        require(rules.isMatch() || !extras.interference(), "only a match has a referee for interference");
        require(rules == RuleSet.MATCH || !extras.tournament(), "a tournament is of singles matches");
    }

    public Setup(RuleSet rules, int walls, Size size, int points, int games, Bounce bounce) {
        this(rules, walls, size, points, games, bounce, Extras.NONE);
    }

    /** This makes the cave, to learn its checksum. */
    public static Setup cave(long seed) {
        return new Setup(
                RuleSet.CAVE,
                MAX_WALLS,
                Cave.SIZE,
                11,
                2,
                Bounce.LIVELY,
                new Extras(Cave.of(seed).id(), false, false, false));
    }

    public Setup with(Extras others) {
        return new Setup(rules, walls, size, points, games, bounce, others);
    }

    public static Setup arcade(int walls, Size size) {
        return new Setup(RuleSet.ARCADE, walls, size, 11, 2, Bounce.LIVELY);
    }

    public static Setup match(int points, int games, Bounce bounce) {
        return new Setup(RuleSet.MATCH, MAX_WALLS, Size.REGULATION, points, games, bounce);
    }

    public static Setup doubles(int points, int games, Bounce bounce) {
        return new Setup(RuleSet.DOUBLES, MAX_WALLS, Size.DOUBLES, points, games, bounce);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
