package squash.sim.bot;

import java.util.random.RandomGenerator;
import squash.sim.court.CourtTime;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;
import squash.sim.rules.Setup;

/** A computer player. */
public interface Bot {
    int MIN_SKILL = 1;
    int MAX_SKILL = 5;

    /** A bot is asked this often. */
    double THINK_SECONDS = 0.04;

    static Bot of(Setup setup, int skill, RandomGenerator random) {
        if (setup instanceof Setup.Arcade) {
            return new ArcadeBot(skill, random);
        }
        Bot player = new MatchBot(BotLevel.of(skill), random);
        return setup.interference() ? new RefereedBot(player, random) : player;
    }

    /** What to do now, for the snapshot's own player. */
    Intent think(Snapshot court, CourtTime now);
}
