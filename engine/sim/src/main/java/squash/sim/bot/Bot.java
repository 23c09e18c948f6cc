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

    /** A style is for matches, and so is a skill between two levels. */
    static Bot of(Setup setup, double skill, BotStyle style, RandomGenerator random) {
        BotLevel level = BotLevel.of(skill);
        if (setup instanceof Setup.Arcade) {
            return timed(new ArcadeBot((int) skill, random), new CueFollower(level::timingSeconds, random));
        }
        var match = new MatchBot(level, style, random);
        Bot player = setup.interference() ? new RefereedBot(match, random) : match;
        Bot timed = timed(player, new CueFollower(match::timingSeconds, random));
        // In a knock-up it holds on, which makes an easy ball for the others.
        return (court, now) -> (court.board().nextServe() == null ? player : timed).think(court, now);
    }

    private static Bot timed(Bot player, CueFollower hand) {
        return (court, now) -> hand.timed(
                player.think(court, now), court.firstLocal().orElseThrow().cue(), now);
    }

    /** What to do now, for the snapshot's own player. */
    Intent think(Snapshot court, CourtTime now);
}
