package squash.launcher.play;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.launcher.console.Defaults;
import squash.launcher.console.Range;
import squash.sim.bot.Bot;
import squash.sim.bot.BotStyle;
import squash.sim.practice.Drill;
import squash.sim.rules.Setup;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** What the settings file keeps about practice: the last match's options, the lesson, and each drill's best score. */
public final class PracticeSettings {
    public static final Setting<Integer> LEVEL = Range.SKILL.setting("practice.level", Bot.MIN_SKILL);
    public static final Setting<BotStyle> STYLE = Setting.choice("practice.style", BotStyle.ALL_ROUNDER);
    public static final Setting<Setup.Bounce> BOUNCE = Setting.choice("practice.bounce", Setup.Bounce.LIVELY);
    public static final Setting<Integer> POINTS = Range.POINTS.setting("practice.points", Defaults.POINTS);
    public static final Setting<Integer> GAMES = Range.GAMES.setting("practice.games", Defaults.GAMES);
    public static final Setting<Boolean> DOUBLES = Setting.flag("practice.doubles", false);
    public static final Setting<Boolean> INTERFERENCE = Setting.flag("practice.interference", false);

    /** Off until the lesson has been opened once, whether or not it was finished. */
    public static final Setting<Boolean> LESSON_TAKEN = Setting.flag("practice.lesson-taken", false);

    /** What each level is like, from the lowest. */
    public static final List<String> LEVELS = List.of("beginner", "easy", "club player", "strong", "champion");

    private static final Map<Drill, Setting<Integer>> BESTS = Stream.of(Drill.values())
            .collect(Collectors.toMap(
                    drill -> drill, drill -> Setting.number("practice.best." + drill.label(), 0, 0, Drill.BALLS)));

    private PracticeSettings() {}

    /** The best score at this drill: 0 until there is one, and always for the lesson. */
    public static Setting<Integer> best(Drill drill) {
        return Objects.requireNonNull(BESTS.get(drill));
    }

    /** The match that these settings ask for. */
    public static Setup match(Settings settings) {
        int points = settings.get(POINTS);
        int games = settings.get(GAMES);
        Setup.Match plain = settings.get(DOUBLES)
                ? Setup.doubles(points, games, settings.get(BOUNCE))
                : Setup.match(points, games, settings.get(BOUNCE));
        return plain.callingInterference(settings.get(INTERFERENCE));
    }
}
