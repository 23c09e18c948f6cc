package squash.sim.bot;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What sets a stronger match bot apart from a weaker. Their legs, breath and rackets are the same as a person's.
 *
 * @param reactionSeconds from the opponent's stroke to the first step
 * @param effort the share of top speed at which it runs
 * @param misjudgeMetres the standard error in where it stands
 * @param timingSeconds the standard error in when it lets go
 * @param cunning from 0 to 1: how often it attacks, how fully it recovers to the T, and how well it reads a swing
 * @param memory from 0 to 1: how far it trusts what it has learnt of an opponent's habits
 */
record BotLevel(
        double reactionSeconds,
        double effort,
        double misjudgeMetres,
        double timingSeconds,
        double cunning,
        double memory) {
    private static final List<BotLevel> LEVELS = List.of(
            new BotLevel(0.58, 0.6, 0.45, 0.35, 0, 0),
            new BotLevel(0.4, 0.8, 0.25, 0.11, 0.35, 0),
            new BotLevel(0.33, 0.91, 0.20, 0.075, 0.55, 1),
            new BotLevel(0.31, 0.96, 0.14, 0.055, 0.78, 1),
            new BotLevel(0.285, 1.00, 0.08, 0.032, 1.00, 1));

    /** A skill between two levels gives something of each. */
    static BotLevel of(double skill) {
        BotLevel below = LEVELS.get((int) Math.floor(skill) - Bot.MIN_SKILL);
        BotLevel above = LEVELS.get((int) Math.ceil(skill) - Bot.MIN_SKILL);
        ToDoubleFunction<ToDoubleFunction<BotLevel>> between = trait ->
                trait.applyAsDouble(below) + (skill % 1) * (trait.applyAsDouble(above) - trait.applyAsDouble(below));
        return new BotLevel(
                between.applyAsDouble(BotLevel::reactionSeconds),
                between.applyAsDouble(BotLevel::effort),
                between.applyAsDouble(BotLevel::misjudgeMetres),
                between.applyAsDouble(BotLevel::timingSeconds),
                between.applyAsDouble(BotLevel::cunning),
                between.applyAsDouble(BotLevel::memory));
    }
}
