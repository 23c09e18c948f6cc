package squash.sim.bot;

import java.util.List;
import java.util.Optional;
import squash.sim.court.Colour;
import squash.sim.court.Look;
import squash.sim.match.MatchStats;
import squash.sim.rules.Setup;

/** The ladder's opponents, from the weakest. Stored results know each by its nickname, so none may ever change. */
public enum Rival {
    FUMBLES(
            "Fumbles",
            1.0,
            BotStyle.ALL_ROUNDER,
            Colour.YELLOW,
            "broad skin-2 quiff red no-beard no-headband",
            "Is slow to start, and mistimes most swings. Keep the ball going, and the mistakes will come."),
    MOONBALL(
            "Moonball",
            1.35,
            BotStyle.LOBBER,
            Colour.CYAN,
            "slim skin-4 bun grey no-beard no-headband",
            "Sends the ball high and slow. You have time, so use it to aim."),
    TRAMLINE(
            "Tramline",
            1.45,
            BotStyle.STRAIGHT_LINER,
            Colour.GREEN,
            "broad skin-6 cropped black beard no-headband",
            "Drives down the nearest wall, and hardly ever across. You know where the ball will go."),
    MALLET(
            "Mallet",
            1.7,
            BotStyle.HITTER,
            Colour.ORANGE,
            "broad skin-1 short blond beard headband",
            "Hits everything hard and low. Get back to the T, and prepare early."),
    BOOMERANG(
            "Boomerang",
            1.9,
            BotStyle.RETRIEVER,
            Colour.TEAL,
            "slim skin-5 ponytail dark-brown no-beard headband",
            "Runs everything down, and sends it back high. You will have to win the points yourself."),
    PICKPOCKET(
            "Pickpocket",
            2.5,
            BotStyle.SHOT_MAKER,
            Colour.PURPLE,
            "slim skin-3 bob black no-beard no-headband left-handed",
            "Steals points with drops and boasts. Do not hang back."),
    FLYSWATTER(
            "Flyswatter",
            2.8,
            BotStyle.VOLLEYER,
            Colour.PINK,
            "broad skin-7 curls black no-beard headband",
            "Stays on the T, and volleys whatever passes. Keep the ball near the wall, or lift it."),
    ZIGZAG(
            "Zigzag",
            3.2,
            BotStyle.DECEIVER,
            Colour.BROWN,
            "slim skin-2 curls light-brown no-beard no-headband",
            "Shows one shot, and flicks another. Wait on the T until the ball is hit."),
    THE_WALL(
            "The Wall",
            3.5,
            BotStyle.RETRIEVER,
            Colour.GRAY,
            "broad skin-4 cropped grey beard no-headband",
            "Gives nothing away, and waits for you to tire. Watch your breath, and lob to get it back."),
    THUNDER(
            "Thunder",
            4.0,
            BotStyle.HITTER,
            Colour.WHITE,
            "slim skin-7 ponytail black no-beard no-headband",
            "Kills any ball that is loose. Time your swings, and keep them deep."),
    MIRAGE(
            "Mirage",
            4.7,
            BotStyle.DECEIVER,
            Colour.MAGENTA,
            "slim skin-1 bob blond no-beard headband left-handed",
            "Disguises most shots, and learns your habits. Never play the same ball for long."),
    LANDLORD(
            "Landlord",
            5.0,
            BotStyle.ALL_ROUNDER,
            Colour.BLACK,
            "broad skin-5 quiff grey beard headband",
            "Owns the T, and plays whichever shot pays. You need timing, aim and breath, all at once.");

    public static final List<Rival> ALL = List.of(values());
    private static final int POINTS = 11;

    private final String nickname;
    private final double skill;
    private final BotStyle style;
    private final Colour colour;
    private final String look;
    private final String play;

    Rival(String nickname, double skill, BotStyle style, Colour colour, String look, String play) {
        this.nickname = nickname;
        this.skill = skill;
        this.style = style;
        this.colour = colour;
        this.look = look;
        this.play = play;
    }

    /** Who this match was against, if it was one of the ladder's. */
    public static Optional<Rival> of(MatchStats match) {
        return ALL.stream()
                .filter(rival -> match.courtName().equals(rival.courtName())
                        && match.setup().equals(rival.setup()))
                .filter(rival -> match.players().stream()
                        .anyMatch(player -> player.bot() && player.name().startsWith(rival.nickname)))
                .findFirst();
    }

    public String nickname() {
        return nickname;
    }

    /** It may lie between two of the bots' levels. */
    public double skill() {
        return skill;
    }

    /** The level that is nearest to its skill. */
    public int level() {
        return (int) Math.round(skill);
    }

    public BotStyle style() {
        return style;
    }

    public Colour colour() {
        return colour;
    }

    public Look look() {
        return Look.of(nickname).with(look);
    }

    /** How it plays, and what may work against it. */
    public String play() {
        return play;
    }

    /** From 1. */
    public int number() {
        return ALL.indexOf(this) + 1;
    }

    public boolean isTheFinal() {
        return number() == ALL.size();
    }

    /** "rival 3 of 12", or "the final". */
    public String place() {
        return isTheFinal() ? "the final" : "rival " + number() + " of " + ALL.size();
    }

    public String courtName() {
        return "Ladder, " + place();
    }

    /** One game, and in the final the best of three. */
    public Setup.Match setup() {
        return Setup.match(POINTS, isTheFinal() ? 2 : 1, Setup.Bounce.LIVELY);
    }
}
