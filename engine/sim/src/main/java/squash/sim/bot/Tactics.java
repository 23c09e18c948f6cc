package squash.sim.bot;

import java.util.List;
import java.util.random.RandomGenerator;
import squash.sim.court.Regulation;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Shot;

/** Chooses a match bot's shot, by where it meets the ball and where its opponent stands. */
record Tactics(BotLevel level, RandomGenerator random) {
    static final Choice PLAIN = new Choice(Shot.DRIVE, Aim.STRAIGHT);

    private static final double KILL_HEIGHT_METRES = Regulation.TIN_TOP + 0.25;
    private static final double KILL_WIDTH_METRES = 2;

    /** A shot, and where it is to go. */
    record Choice(Shot shot, Aim aim) {}

    private record Option(double appeal, Choice choice) {}

    Choice serve() {
        return new Choice(random.nextDouble() < 0.5 * level.cunning() ? Shot.LOB : Shot.DRIVE, Aim.STRAIGHT);
    }

    /** A friendly drive, for the knock-up. */
    Choice feed(Vec3 partner) {
        return new Choice(Shot.DRIVE, new Aim.Toward(0.8 * partner.x() / Regulation.HALF_WIDTH));
    }

    Choice inRally(Vec3 ball, Vec3 opponent) {
        double own = Math.copySign(1, ball.x());
        if (random.nextDouble() < level.rashness()) {
            return new Choice(Shot.DRIVE, new Aim.Spot(own * KILL_WIDTH_METRES, Regulation.TIN_TOP));
        }
        double open = Math.abs(opponent.x()) < 0.5 ? own : -Math.signum(opponent.x());
        double width = 0.3 + 0.7 * level.cunning();
        double forward = ramp(ball.z(), 7.2, 4);
        double opponentDeep = ramp(opponent.z(), 5.5, 7.5);
        double opponentShort = ramp(opponent.z(), 5.5, 3.5);
        double attack = level.cunning() * (1 - opponentShort);
        var kill = new Aim.Spot((ball.x() + open * KILL_WIDTH_METRES) / 2, KILL_HEIGHT_METRES);
        return pick(List.of(
                new Option(1, new Choice(Shot.DRIVE, new Aim.Toward(open * width))),
                new Option(0.5, new Choice(Shot.DRIVE, new Aim.Toward(-open * width))),
                new Option(
                        attack * forward * (1.1 + 2 * opponentDeep),
                        new Choice(Shot.DROP, new Aim.Toward(open * width))),
                new Option(1.2 * attack * forward * ramp(ball.y(), 0.4, 1), new Choice(Shot.DRIVE, kill)),
                new Option(
                        attack * (0.15 + 0.5 * opponentDeep) * (0.3 + 0.7 * ramp(ball.z(), 8.5, 6.5)),
                        new Choice(Shot.BOAST, Aim.STRAIGHT)),
                new Option(
                        0.08 + 0.4 * ramp(ball.z(), 4, 2) + 0.7 * opponentShort,
                        new Choice(Shot.LOB, new Aim.Toward(open * width)))));
    }

    private Choice pick(List<Option> options) {
        double left =
                random.nextDouble(options.stream().mapToDouble(Option::appeal).sum());
        for (Option option : options) {
            left -= option.appeal();
            if (left < 0) {
                return option.choice();
            }
        }
        return options.get(0).choice();
    }

    /** From 0 at {@code none} to 1 at {@code full}. */
    private static double ramp(double value, double none, double full) {
        return Math.max(0, Math.min(1, (value - none) / (full - none)));
    }
}
