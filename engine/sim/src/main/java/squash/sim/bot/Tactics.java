package squash.sim.bot;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Breath;
import squash.sim.player.Shot;
import squash.sim.player.SwingContact;
import squash.sim.shots.SwingQuality;

/** Chooses a match bot's shot: by its style, where it meets the ball, and where its opponent stands. */
record Tactics(BotLevel level, BotStyle style, RandomGenerator random) {
    /** A friendly drive, for the knock-up. */
    static final Choice FEED = new Choice(Shot.DRIVE, new Aim.Spot(0, 2));

    /** Two opponents reach every length, so only a short shot wins a rally of doubles. */
    private static final double DOUBLES_ATTACK = 1.1;

    private static final double CAUTION = 5.5;
    private static final double UNHURRIED = 0.75;

    /** A shot, and where it is to go. */
    record Choice(Shot shot, Aim aim) {}

    private record Option(double appeal, Shot shot, Aim aim) {}

    Choice serve() {
        return new Choice(
                random.nextDouble() < 0.4 * level.cunning() * style.taste().lob() ? Shot.LOB : Shot.DRIVE,
                new Aim.Toward(1));
    }

    /**
     * Each shot's appeal falls with how wild it would be, and the faster the more cunning the bot is.
     *
     * @param coming the swing that it expects to make, whatever the shot
     * @param readiness from 0 to 1, for a ball that it was waiting for
     */
    Choice inRally(SwingContact coming, Vec3 opponent, double readiness) {
        BotStyle.Taste taste = style.taste();
        Vec3 ball = coming.point();
        double own = Math.copySign(1, ball.x());
        double open = Math.abs(opponent.x()) < 0.5 ? own : -Math.signum(opponent.x());
        double opponentShort = ramp(opponent.z(), 5, 3);
        boolean isDoubles = coming.racket().legs().court().equals(Size.DOUBLES);
        double attack =
                (level.cunning() + 2 * readiness) * (isDoubles ? DOUBLES_ATTACK : 1) * (1 - 0.7 * opponentShort);
        double defend = hurry(coming) + opponentShort + 2 * Breath.tiredness(coming.breath());
        var straight = new Aim.Toward(own);
        var across = new Aim.Toward(-own);
        var low = new Aim.Toward(open, Aim.Height.LOW);
        List<Option> options = List.of(
                new Option(taste.straight() * (open == own ? 1 : 0.6), Shot.DRIVE, straight),
                new Option(taste.across() * (open == own ? 0.45 : 1.2), Shot.DRIVE, across),
                new Option(taste.high() * 0.1, Shot.DRIVE, new Aim.Toward(open, Aim.Height.HIGH)),
                new Option(taste.drop() * attack * (0.02 + 0.33 * ramp(ball.z(), 5.5, 3.5)), Shot.DROP, straight),
                new Option(taste.kill() * attack * 0.9 * ramp(ball.z(), 7.5, 5.5), Shot.DRIVE, low),
                new Option(taste.boast() * 0.04 * (0.5 + attack), Shot.BOAST, across),
                new Option(taste.lob() * (0.03 + 0.11 * defend), Shot.LOB, across));
        double[] appeals = options.stream()
                .mapToDouble(option -> option.appeal()
                        * StrictMath.exp(-CAUTION
                                * (level.cunning() + readiness)
                                * SwingQuality.of(coming.with(option.shot(), option.aim()))
                                        .wildness()))
                .toArray();
        double left = random.nextDouble(Arrays.stream(appeals).sum());
        int picked = 0;
        while (picked < appeals.length - 1 && (left -= appeals[picked]) >= 0) {
            picked++;
        }
        return new Choice(options.get(picked).shot(), options.get(picked).aim());
    }

    /** What to show until the last moment: the same shot, or for a flick a drive to the other side. */
    Choice disguise(Choice meant, SwingContact coming) {
        boolean flicks = hurry(coming) < UNHURRIED
                && random.nextDouble() < style.manner().flicks() * level.cunning();
        return flicks ? new Choice(Shot.DRIVE, new Aim.Toward(-meant.aim().sideways())) : meant;
    }

    private static double hurry(SwingContact coming) {
        return coming.runningSpeed() / coming.racket().legs().topSpeed();
    }

    /** From 0 at {@code none} to 1 at {@code full}. */
    private static double ramp(double value, double none, double full) {
        return Math.max(0, Math.min(1, (value - none) / (full - none)));
    }
}
