package squash.sim.bot;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Labelled;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.Legs;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;

/**
 * A model of a person at the keyboard, with the assist on. They see the screen 300 ms late, and read from it only the
 * marker, its cue, where the players stand and their own breath. They know when they have swung. They time a release
 * with a standard error of 50 ms.
 */
final class ModelPlayer implements Bot {
    private static final double REACTION_SECONDS = 0.3;
    private static final double FOLLOW_THROUGH_SECONDS = 0.12;
    private static final double TIMING_SECONDS = 0.05;
    private static final Vec3 THE_T = new Vec3(0, 0, 5.7);
    private static final double NEAR_ENOUGH_METRES = 0.6;

    /** Each adds one skill to the last. */
    enum Rank implements Labelled {
        HOLDS,
        RECOVERS,
        AIMS,
        TIMES,
        CHOOSES
    }

    /** What the screen shows when the ball becomes theirs. */
    record Sight(Vec3 marker, Vec3 me, Vec3 opponent, double seconds, double breath) {
        int away() {
            return opponent.x() < 0 ? 1 : -1;
        }

        int own() {
            return marker.x() < 0 ? -1 : 1;
        }
    }

    /** A shot's key, and the direction keys: -1 for left or forward, and 1 for right or back. */
    record Keys(Shot shot, int side, int depth) {}

    private record Glance(CourtTime at, Snapshot court) {}

    private final boolean recovers;
    private final @Nullable CueFollower hand;
    private final Function<Sight, Keys> mind;
    private final Deque<Glance> glances = new ArrayDeque<>();
    private Glance seen;
    private int mark;
    private Keys keys;
    private Vec3 running = Vec3.ZERO;
    private CourtTime runsUntil = CourtTime.ZERO;

    ModelPlayer(boolean recovers, boolean times, Function<Sight, Keys> mind, RandomGenerator random) {
        this.recovers = recovers;
        this.mind = mind;
        hand = times ? new CueFollower(() -> TIMING_SECONDS, random) : null;
    }

    static ModelPlayer of(Rank rank, RandomGenerator random) {
        Function<Sight, Keys> mind =
                switch (rank) {
                    case HOLDS, RECOVERS -> sight -> new Keys(Shot.DRIVE, 0, 0);
                    case AIMS, TIMES -> sight -> new Keys(Shot.DRIVE, sight.away(), 0);
                    case CHOOSES -> new ShotChoice(null, random);
                };
        return new ModelPlayer(rank != Rank.HOLDS, rank.compareTo(Rank.TIMES) >= 0, mind, random);
    }

    @Override
    public Intent think(Snapshot court, CourtTime now) {
        glances.add(new Glance(now, court));
        while (now.secondsSince(glances.getFirst().at()) >= REACTION_SECONDS) {
            seen = glances.removeFirst();
        }
        if (seen == null) {
            return Intent.IDLE;
        }
        LocalPlayer local = seen.court().firstLocal().orElseThrow();
        PlayerSnapshot me = seen.court().player(local.id()).orElseThrow();
        Marker marker = local.marker();
        Intent intent = marker == null
                ? waiting(me, now)
                : now.isAfter(marker.at().plus(FOLLOW_THROUGH_SECONDS))
                        ? leaving(me, marker, now)
                        : playing(me, marker);
        return hand == null ? intent : hand.timed(intent, local.cue(), now);
    }

    private Intent playing(PlayerSnapshot me, Marker marker) {
        if (keys == null || mark != marker.mark()) {
            mark = marker.mark();
            Vec3 opponent =
                    seen.court().othersOnCourt(me.id()).findFirst().orElse(me).positionAt(seen.at());
            keys = mind.apply(new Sight(
                    marker.stand(),
                    me.positionAt(seen.at()),
                    opponent,
                    marker.at().secondsSince(seen.at()),
                    me.body().breath()));
        }
        runsUntil = CourtTime.ZERO;
        return pressing(new Vec3(keys.side(), 0, keys.depth()).unit(), keys.shot());
    }

    /** They press for as long as the way to the T looks, and then look again. */
    private Intent waiting(PlayerSnapshot me, CourtTime now) {
        boolean live = seen.court().rallies().stream().anyMatch(rally -> !rally.awaitsServe());
        if (recovers && live && seen.at().isAfter(runsUntil)) {
            Vec3 velocity = me.motion().velocityAt(seen.at());
            Legs legs = me.racket().legs();
            setOff(me.positionAt(seen.at()).plus(velocity, velocity.length() / (2 * legs.acceleration())), legs, now);
        }
        return pressing(live && now.isBefore(runsUntil) ? running : Vec3.ZERO, Shot.DRIVE);
    }

    /** They need not wait to see their own swing. */
    private Intent leaving(PlayerSnapshot me, Marker marker, CourtTime now) {
        if (recovers && runsUntil.equals(CourtTime.ZERO)) {
            setOff(marker.stand(), me.racket().legs(), now);
        }
        return pressing(now.isBefore(runsUntil) ? running : Vec3.ZERO, Shot.DRIVE);
    }

    private void setOff(Vec3 from, Legs legs, CourtTime now) {
        Vec3 way = THE_T.minus(from);
        if (way.length() > NEAR_ENOUGH_METRES) {
            running = new Vec3(
                            Math.round(1.3 * way.unit().x()),
                            0,
                            Math.round(1.3 * way.unit().z()))
                    .unit();
            runsUntil =
                    now.plus(Math.max(way.length() / legs.topSpeed(), Math.sqrt(way.length() / legs.acceleration())));
        }
    }

    private static Intent pressing(Vec3 direction, @Nullable Shot shot) {
        return new Intent(direction, shot, Aim.STRAIGHT, true, Wishes.READY, LetRequest.NO);
    }
}
