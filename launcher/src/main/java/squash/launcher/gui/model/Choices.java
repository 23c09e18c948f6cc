package squash.launcher.gui.model;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import squash.launcher.console.Defaults;
import squash.launcher.console.Range;
import squash.launcher.play.PracticeSettings;
import squash.sim.bot.Bot;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.Look;
import squash.sim.court.Metres;
import squash.sim.court.Names;
import squash.sim.court.Size;
import squash.sim.player.Racket;
import squash.sim.practice.Drill;
import squash.sim.rules.Setup;
import squash.sim.rules.Setup.Bounce;
import squash.sim.rules.Setup.RuleSet;
import squash.sim.tournament.TournamentSetup;
import squash.view.feed.SeatControls;
import squash.view.settings.OwnLook;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** What the user has chosen. Each change is saved at once, in the settings file. */
public final class Choices extends Model {
    public static final Setting<StartRole> ROLE = Setting.choice("launcher.role", StartRole.PLAYER);
    public static final Setting<String> NAME = Setting.text("launcher.name", Defaults.playerName());
    public static final Setting<Colour> COLOUR = Setting.choice("launcher.colour", Colour.BLUE);
    static final Setting<Colour> BALL_COLOUR = Setting.choice("launcher.ball-colour", Colour.YELLOW);
    static final Setting<Colour> BOT_COLOUR = Setting.choice("launcher.bot-colour", Colour.RED);
    public static final Setting<Integer> RACKET_CM = Range.RACKET.setting("launcher.racket", Racket.REAL_CM);
    public static final Setting<Integer> SKILL = Range.SKILL.setting("launcher.skill", Defaults.SKILL);

    /** Empty for one that follows the user's name. */
    public static final Setting<String> COURT_NAME = Setting.text("launcher.court", "");

    public static final Setting<RuleSet> RULES = Setting.choice("launcher.rules", RuleSet.MATCH);
    public static final Setting<Integer> WALLS = Range.WALLS.setting("launcher.walls", Setup.MAX_WALLS);
    public static final Setting<Double> WIDTH = metres("launcher.width", Size.REGULATION.width());
    public static final Setting<Double> LENGTH = metres("launcher.length", Size.REGULATION.length());
    public static final Setting<Double> HEIGHT = metres("launcher.height", Size.REGULATION.height());
    public static final Setting<Integer> POINTS = Range.POINTS.setting("launcher.points", Defaults.POINTS);
    public static final Setting<Integer> GAMES = Range.GAMES.setting("launcher.games", Defaults.GAMES);
    public static final Setting<Bounce> BOUNCE = Setting.choice("launcher.bounce", Bounce.LIVELY);
    public static final Setting<Boolean> INTERFERENCE = Setting.flag("launcher.interference", false);
    public static final Setting<Boolean> HANDICAP = Setting.flag("launcher.handicap", false);
    public static final Setting<Integer> BALLS = Range.BALLS.setting("launcher.balls", 1);
    public static final Setting<Integer> BOTS = Range.BOTS.setting("launcher.bots", 0);
    public static final Setting<Boolean> COLLIDE = Setting.flag("launcher.collide", false);
    public static final Setting<Boolean> SHARE_BOTS = Setting.flag("launcher.share-bots", false);
    public static final Setting<Integer> LOCAL_PLAYERS = Range.LOCAL_PLAYERS.setting("launcher.local-players", 1);

    /** Of those who play beside the user. One that is empty is "Player" and a number. */
    public static final List<Setting<String>> OTHER_NAMES = IntStream.rangeClosed(2, SeatControls.MOST)
            .mapToObj(number -> Setting.text("launcher.name-" + number, ""))
            .toList();

    public static final Setting<Game> HOST_GAME = Setting.choice("launcher.host-game", Game.SINGLES);
    public static final Setting<Length> HOST_LENGTH = Setting.choice("launcher.host-length", Length.BEST_OF_3);
    public static final Setting<Integer> HOST_POINTS = Range.POINTS.setting("launcher.host-points", Defaults.POINTS);
    public static final Setting<Bounce> HOST_BOUNCE = Setting.choice("launcher.host-bounce", Bounce.LIVELY);
    public static final Setting<Boolean> HOST_HANDICAP = Setting.flag("launcher.host-handicap", false);
    public static final Setting<Integer> HOST_SKILL = Range.SKILL.setting("launcher.host-skill", Bot.MIN_SKILL);

    public static final Setting<BotStyle> HOST_STYLE = Setting.choice("launcher.host-style", BotStyle.ALL_ROUNDER);
    /** Whether bots take the seats of a match that people leave empty. */
    public static final Setting<Boolean> HOST_BOTS = Setting.flag("launcher.host-bots", true);

    public static final Setting<Boolean> HOST_PRIVATE = Setting.flag("launcher.host-private", false);
    public static final Setting<Boolean> HOST_INVITE = Setting.flag("launcher.host-invite", false);
    public static final Setting<Place> PARTY_PLACE = Setting.choice("launcher.party", Place.BOX);
    public static final Setting<Integer> PARTY_SECONDS = Range.ROUND.setting("launcher.party-round", 120);
    public static final Setting<Boolean> ROUNDS = Setting.flag("launcher.rounds", false);
    public static final Setting<Boolean> PARTY_COLLIDE = Setting.flag("launcher.party-collide", false);
    public static final Setting<Boolean> PARTY_SHARE_BOTS = Setting.flag("launcher.party-share-bots", false);
    public static final Setting<Integer> PARTY_BOTS = Range.BOTS.setting("launcher.party-bots", 3);

    public static final Setting<TournamentSetup.Format> CUP_FORMAT =
            Setting.choice("launcher.cup-format", TournamentSetup.Format.KNOCKOUT);
    public static final Setting<String> CUP_NAME = Setting.text("launcher.cup", "");
    public static final Setting<Integer> CUP_POINTS = Range.POINTS.setting("launcher.cup-points", Defaults.POINTS);
    public static final Setting<Integer> CUP_GAMES = Range.GAMES.setting("launcher.cup-games", 1);
    public static final Setting<Bounce> CUP_BOUNCE = Setting.choice("launcher.cup-bounce", Bounce.LIVELY);
    public static final Setting<Boolean> CUP_HANDICAP = Setting.flag("launcher.cup-handicap", false);
    public static final Setting<Boolean> CUP_PLATE = Setting.flag("launcher.cup-plate", true);
    public static final Setting<Integer> CUP_PLACES =
            Range.PLACES.setting("launcher.cup-places", TournamentSetup.MAX_PLAYERS);
    public static final Setting<Integer> CUP_BOTS = Range.BOTS.setting("launcher.cup-bots", 0);
    public static final Setting<Integer> CUP_SKILL = Range.SKILL.setting("launcher.cup-skill", Defaults.SKILL);

    /** Empty for a match. The options of that are in {@link PracticeSettings}, which the command shares. */
    public static final Setting<Optional<Drill>> DRILL = new Setting<>(
            "launcher.practice",
            Optional.of(Drill.LESSON),
            "match, or the name of a drill",
            text -> Optional.of(Drill.named(text)).filter(drill -> drill.isPresent() || text.equals("match")),
            drill -> drill.map(Drill::label).orElse("match"));

    /** What "Host a game" offers. */
    public enum Game {
        SINGLES,
        DOUBLES,
        EVERYONE
    }

    /** Where everyone plays at once. */
    public enum Place {
        BOX,
        CAVE
    }

    /** How long a match is. */
    public enum Length {
        ONE_GAME(1),
        BEST_OF_3(2),
        BEST_OF_5(3);

        final int gamesToWin;

        Length(int gamesToWin) {
            this.gamesToWin = gamesToWin;
        }

        public String label() {
            return this == ONE_GAME ? "One game" : "Best of " + (2 * gamesToWin - 1);
        }
    }

    private final Settings settings;

    public Choices(Settings settings) {
        this.settings = settings;
    }

    /** The choices afresh, with what a game has saved since the launcher opened. */
    public static Choices saved() {
        return new Choices(Settings.load(line -> {}));
    }

    public <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    public <T> void set(Setting<T> setting, T value) {
        settings.set(setting, value);
        changed();
    }

    /** The user's name as a court will show it. */
    public String playerName() {
        return nameOr(NAME, Names.MAX_BYTES, Defaults.playerName());
    }

    /** Of everyone who is to play at this screen, the user first. */
    public List<String> localNames() {
        return IntStream.range(0, get(LOCAL_PLAYERS))
                .mapToObj(seat -> seat == 0
                        ? playerName()
                        : nameOr(OTHER_NAMES.get(seat - 1), Names.MAX_BYTES, Defaults.playerNameAt(seat)))
                .toList();
    }

    public boolean hasNamesakes() {
        return localNames().stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .distinct()
                        .count()
                < localNames().size();
    }

    public Look look() {
        return OwnLook.of(playerName(), settings);
    }

    public void setLook(Look look) {
        OwnLook.keep(look, settings);
        changed();
    }

    public void forgetLook() {
        OwnLook.forget(settings);
        changed();
    }

    /** The one that was typed, or else one made of the user's name. */
    public String courtName(boolean isPrivate) {
        return nameOr(COURT_NAME, Names.MAX_TITLE_BYTES, Defaults.courtName(playerName(), isPrivate));
    }

    /** The same for a tournament. */
    public String cupName() {
        return nameOr(CUP_NAME, Names.MAX_TITLE_BYTES, Defaults.cupName(playerName(), get(HOST_PRIVATE)));
    }

    /** Whether the tournament that is chosen has one. */
    public boolean cupHasAPlate() {
        return get(CUP_PLATE) && get(CUP_FORMAT) == TournamentSetup.Format.KNOCKOUT;
    }

    /** Whether the game that is chosen under "Host a game" has any. */
    public boolean hostsBots() {
        return get(HOST_GAME) == Game.EVERYONE ? get(PARTY_BOTS) > 0 : get(HOST_BOTS);
    }

    private String nameOr(Setting<String> setting, int maxBytes, String usual) {
        String typed = Names.tidy(get(setting), maxBytes);
        return typed.isEmpty() ? usual : typed;
    }

    private static Setting<Double> metres(String key, double fallback) {
        return new Setting<>(key, fallback, Metres.RANGE, Metres::read, Metres::write);
    }
}
