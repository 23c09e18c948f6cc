package squash.sim.bot;

import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Stroke;
import squash.sim.game.LocalPlayer;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.SwingContact;
import squash.sim.player.Wishes;
import squash.sim.rules.Rally;
import squash.sim.rules.Start;

/** Plays squash: reacts to each stroke, runs to meet it, picks a shot, and recovers to the T. */
final class MatchBot implements Bot {
    private static final Vec3 THE_T = new Vec3(0, 0, 5.5);

    /** Where a bot that knows no better waits. */
    private static final Vec3 HANGING_BACK = new Vec3(0, 0, 7);

    /** When the opponent is this near the front wall, a bot steps up from the T to cover the drop. */
    private static final double COVER_BEFORE_METRES = 4.5;

    /** A bot that was waiting for a shot has this share of its usual error in timing. */
    private static final double READY_TIMING = 0.4;

    /** The receiver gets this long to settle before a serve. */
    private static final double COURTESY_SECONDS = 0.6;

    private final BotLevel level;
    private final RandomGenerator random;
    private final BotStyle style;
    private final Tactics tactics;
    private final Anticipation anticipation;
    private final Steering steering = new Steering();
    private final Routes routes = new Routes();
    private @Nullable Chase chase;
    private @Nullable Vec3 waitsAt;
    /** From 0 for a shot that it was waiting for, to 1. */
    private double surprise = 1;

    private Tactics.@Nullable Choice serving;

    MatchBot(BotLevel level, BotStyle style, RandomGenerator random) {
        this.style = style;
        this.level = level;
        this.random = random;
        tactics = new Tactics(level, style, random);
        anticipation = new Anticipation(level, style);
    }

    @Override
    public Intent think(Snapshot court, CourtTime now) {
        LocalPlayer local = court.firstLocal().orElseThrow();
        PlayerSnapshot me = court.player(local.id()).orElseThrow();
        Rally rally = court.rallies().stream().findFirst().orElse(null);
        if (rally == null || rally.awaitsServe()) {
            return betweenRallies(court, rally, me, now);
        }
        Optional<Formation> four = Formation.of(court, rally, me.id(), now);
        if (chase == null || !chase.isAfter(rally, now)) {
            chase = read(court, rally, me, four, now).orElse(null);
        }
        PlayerSnapshot rival = court.othersOnCourt(me.id()).findFirst().orElse(me);
        if (chase == null) {
            Vec3 place = routes.toWait(court, rally, me, home(rally, me, rival, four, now), now);
            return intent(steering.toward(place, me.motion(), now).times(level.effort()), null);
        }
        if (chase.isTimeToChoose(court, rally, me, now)) {
            SwingContact coming = chase.coming(rally, me, now);
            Tactics.Choice meant = tactics.inRally(
                    coming, four.map(Formation::opponents).orElseGet(() -> rival.positionAt(now)), 1 - surprise);
            boolean isKnockUp = rally.opening().start() instanceof Start.Launch;
            chase.choose(isKnockUp ? Tactics.FEED : meant, isKnockUp ? Tactics.FEED : tactics.disguise(meant, coming));
        }
        Vec3 place = routes.toBall(court, me, chase.place, chase.marker.at(), now);
        return intent(steering.toward(place, me.motion(), now).times(chase.effort), chase.held(local.cue(), now));
    }

    /** Its standard error in letting go, which is less for a shot that it was waiting for. */
    double timingSeconds() {
        return level.timingSeconds() * style.manner().slowness() * (READY_TIMING + (1 - READY_TIMING) * surprise);
    }

    private Intent betweenRallies(Snapshot court, @Nullable Rally rally, PlayerSnapshot me, CourtTime now) {
        steering.stop();
        chase = null;
        waitsAt = null;
        if (court.board().isBetweenGames()) {
            anticipation.forget();
        }
        boolean serves = rally != null
                && now.secondsSince(rally.opening().at()) > COURTESY_SECONDS
                && court.turnOf(me.id(), rally).isPresent();
        serving = serves ? Objects.requireNonNullElseGet(serving, tactics::serve) : null;
        return intent(Vec3.ZERO, serving);
    }

    /** It leaves a ball that is going out, and in a knock-up it only returns its partner's shots. */
    private Optional<Chase> read(
            Snapshot court, Rally rally, PlayerSnapshot me, Optional<Formation> four, CourtTime now) {
        Stroke stroke = rally.stroke();
        if (stroke.number() == 0 || stroke.by().equals(me.id())) {
            return Optional.empty();
        }
        boolean hasOneRival = rally.opening().start() instanceof Start.Serve serve && !serve.isDoubles();
        surprise = hasOneRival ? 1 - anticipation.learn(rally.flight()) : 1;
        if (now.secondsSince(stroke.at())
                        < surprise * level.reactionSeconds() * style.manner().slowness()
                || four.filter(Formation::leavesTheBall).isPresent()
                || Interception.isGoingOut(court, rally, me.id())) {
            return Optional.empty();
        }
        Vec3 misjudged =
                new Vec3(random.nextGaussian(), 0, random.nextGaussian()).times(surprise * level.misjudgeMetres());
        return Interception.choose(court, rally, me, style, now)
                .map(marker -> new Chase(marker, misjudged, level.effort(), me, now));
    }

    /** Near the T. Until it has read a stroke it goes on as it was, and a receiver stays where it is. */
    private Vec3 home(Rally rally, PlayerSnapshot me, PlayerSnapshot rival, Optional<Formation> four, CourtTime now) {
        if (rally.opening().start() instanceof Start.Serve serve
                && rally.stroke().number() == 1
                && serve.receiver().equals(me.id())) {
            return serve.stanceOf(me.id()).orElseThrow();
        }
        if (four.isPresent()) {
            return four.get().home();
        }
        if (!rally.stroke().by().equals(me.id()) && waitsAt != null) {
            return waitsAt;
        }
        Vec3 opponent = rival.positionAt(now);
        Vec3 covering = opponent.z() < COVER_BEFORE_METRES ? new Vec3(Math.copySign(0.4, opponent.x()), 0, 4.7) : THE_T;
        waitsAt = HANGING_BACK
                .plus(covering.minus(HANGING_BACK), level.cunning())
                .plus(new Vec3(0, 0, style.manner().depthMetres()))
                .plus(anticipation.lean(rival, now));
        return waitsAt;
    }

    private static Intent intent(Vec3 direction, Tactics.@Nullable Choice held) {
        return held == null
                ? new Intent(direction, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO)
                : new Intent(direction, held.shot(), held.aim(), false, Wishes.READY, LetRequest.NO);
    }
}
