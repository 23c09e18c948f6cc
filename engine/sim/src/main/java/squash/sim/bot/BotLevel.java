package squash.sim.bot;

import java.util.List;

/**
 * What sets one match bot apart from another. Their legs and rackets are the same as a person's.
 *
 * @param reactionSeconds from the opponent's stroke to the first step
 * @param effort the share of top speed at which it runs
 * @param misjudgeMetres the standard error in where it stands
 * @param prepareSeconds how long before the ball it takes the racket back
 * @param cunning from 0 to 1: how near the walls it plays, how often it attacks, and how fully it recovers to the T
 * @param rashness the share of shots that it aims at the very top of the tin
 */
record BotLevel(
        double reactionSeconds,
        double effort,
        double misjudgeMetres,
        double prepareSeconds,
        double cunning,
        double rashness) {
    private static final List<BotLevel> LEVELS = List.of(
            new BotLevel(0.40, 0.75, 0.32, 0.32, 0.15, 0.08),
            new BotLevel(0.35, 0.80, 0.27, 0.35, 0.30, 0.065),
            new BotLevel(0.30, 0.86, 0.21, 0.40, 0.50, 0.045),
            new BotLevel(0.25, 0.93, 0.14, 0.45, 0.75, 0.025),
            new BotLevel(0.20, 1.00, 0.07, 0.55, 1.00, 0.009));

    static BotLevel of(int skill) {
        return LEVELS.get(skill - Bot.MIN_SKILL);
    }
}
