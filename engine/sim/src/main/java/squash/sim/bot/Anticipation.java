package squash.sim.bot;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import squash.sim.court.CourtTime;
import squash.sim.court.Regulation;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.game.PlayerSnapshot;
import squash.sim.player.Shot;

/** Where a bot expects its opponent's shot to go: by their habits in this game, and by what their racket shows. */
final class Anticipation {
    /** Each shot counts for this share of what is remembered of its corner. */
    private static final double LEARNING = 0.3;

    /** The shares of the way to the expected place that a bot goes in advance. */
    private static final double HABIT_SHARE = 0.35;

    private static final double SHOWN_SHARE = 0.12;
    private static final double FURTHEST_METRES = 1.8;

    /** A shot is waited for once it has been played more than so many times in the last few. */
    private static final double USUAL_REPEATS = 3.5;

    private static final int SHOTS_KEPT = 7;

    private final BotLevel level;
    private final BotStyle style;

    /** By the corner that a shot came from: where it had to be met, from the T. */
    private final Map<Corner, Vec3> habits = new HashMap<>();

    private final Deque<Seen> recent = new ArrayDeque<>();

    private int learntFrom;
    private double readiness;
    private Shot prepared = Shot.DRIVE;
    private Vec3 read = Vec3.ZERO;
    private Vec3 showing = Vec3.ZERO;
    private CourtTime shownAt = CourtTime.ZERO;

    private record Seen(Shot shot, boolean left, boolean across) {}

    private record Corner(boolean left, boolean front) {
        static Corner of(Vec3 place) {
            return new Corner(place.x() < 0, place.z() < Regulation.T.z());
        }
    }

    Anticipation(BotLevel level, BotStyle style) {
        this.level = level;
        this.style = style;
    }

    void forget() {
        habits.clear();
        recent.clear();
    }

    /** Takes in an opponent's stroke, and says how ready for it the bot is: 0 for not at all, and 1 for waiting. */
    double learn(Flight flight) {
        Stroke stroke = flight.stroke();
        if (stroke.mark() == learntFrom) {
            return readiness;
        }
        learntFrom = stroke.mark();
        readiness = 0;
        if (stroke.number() > 1) {
            Vec3 place = flight.positionAt(flight.firstOn(Side.FLOOR)
                            .map(Impact::at)
                            .orElse(stroke.at())
                            .plus(0.25))
                    .flat();
            var seen =
                    new Seen(prepared, place.x() < 0, place.x() * stroke.point().x() < 0);
            long sameSide = recent.stream()
                    .filter(old -> old.shot() == seen.shot() && old.left() == seen.left())
                    .count();
            long sameLine = recent.stream()
                    .filter(old -> old.shot() == seen.shot() && old.across() == seen.across())
                    .count();
            readiness = level.memory()
                    * Math.max(0, (Math.max(sameSide, sameLine) - USUAL_REPEATS) / (SHOTS_KEPT - USUAL_REPEATS));
            recent.addLast(seen);
            if (recent.size() > SHOTS_KEPT) {
                recent.removeFirst();
            }
            Corner corner = Corner.of(stroke.point());
            Vec3 known = habits.getOrDefault(corner, Vec3.ZERO);
            habits.put(corner, known.plus(place.minus(Regulation.T).minus(known), LEARNING));
        }
        return readiness;
    }

    /** How far from its usual place to wait. Shots that vary cancel out, so only a habit moves it far. */
    Vec3 lean(PlayerSnapshot opponent, CourtTime now) {
        Vec3 place = opponent.positionAt(now);
        prepared = Objects.requireNonNullElse(opponent.preparing(), prepared);
        Vec3 shown = shownBy(opponent, place);
        if (!shown.equals(showing)) {
            showing = shown;
            shownAt = now;
        }
        read = now.secondsSince(shownAt) >= level.reactionSeconds() ? showing : read;
        return habits.getOrDefault(Corner.of(place), Vec3.ZERO)
                .times(HABIT_SHARE * (level.memory() + readiness))
                .plus(read, SHOWN_SHARE * level.cunning() * style.manner().guessing())
                .atMost(FURTHEST_METRES);
    }

    private static Vec3 shownBy(PlayerSnapshot opponent, Vec3 place) {
        Shot shot = opponent.preparing();
        if (shot == null) {
            return Vec3.ZERO;
        }
        double unaimed = Math.copySign(1, shot == Shot.BOAST ? -place.x() : place.x());
        double side = opponent.body().side() == 0 ? unaimed : opponent.body().side();
        return new Vec3(2.4 * side, 0, shot == Shot.DROP || shot == Shot.BOAST ? -3 : 1);
    }
}
