package squash.net.wire.message;

import squash.sim.bot.BotStyle;
import squash.sim.rules.Setup;

/**
 * What a court was founded with. It outlives any one terrain.
 *
 * @param group which of the 16 court groups it plays on
 * @param bots how many the terrain's process runs
 * @param balls how many the terrain's process runs
 * @param botsStandIn whether the bots are only there until a second player comes
 * @param yields whether the court gives way to a busier one, as those that {@code play} hosts do
 */
public record CourtConfig(
        String name,
        Setup setup,
        int group,
        int bots,
        int balls,
        int skill,
        BotStyle style,
        boolean botsStandIn,
        boolean yields) {}
