package squash.sim.game;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.interference.BodyContact;
import squash.sim.interference.Obstruction;
import squash.sim.interference.Situation;
import squash.sim.interference.StrikerSpace;
import squash.sim.interference.Track;
import squash.sim.player.Appeal;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.Strike;
import squash.sim.rules.Rally;
import squash.sim.rules.Start;
import squash.sim.rules.Turn;

/**
 * One player's part where a referee calls interference: stopping to ask, holding back a swing, and owning up to a ball
 * that hits them. On other courts it does nothing.
 */
final class Appeals {
    /** Whoever learns of a stroke later than this had no fair chance to dodge, so the ball passes through them. */
    private static final double UNFAIR_SECONDS = 0.25;

    /** A careful player holds a shot that would pass this near to an opponent's body. */
    private static final double CARE_METRES = 0.1;

    /** Only if that opponent is this near its line already, or the referee would see no reason. */
    private static final double NEAR_THE_LINE_METRES = 0.25;

    /** With less time than this to spare for the marker, an opponent in the way spoils the shot. */
    private static final double HURRIED_SECONDS = 0.05;

    /** A careful player goes round an opponent who is clearing, unless that much delay would lose the ball. */
    private static final double GOING_ROUND_SECONDS = 0.05;

    /** Nor do they ask for a ball that they would miss by more than this. */
    private static final double HOPELESS_SECONDS = 0.35;

    /** Nobody asks before they have read the ball. */
    private static final double READING_SECONDS = 0.3;

    /** An opponent holds a player up when this near them, and this squarely on their way. Others are brushed past. */
    private static final double HELD_UP_METRES = 0.7;

    private static final double SQUARELY_METRES = 0.15;
    private static final double LOOK_AHEAD_SECONDS = 0.3;

    private final Id id;
    private final Racket racket;
    private int mark;
    private double lateSeconds;
    private CourtTime untouchedUntil = CourtTime.ZERO;
    private @Nullable Appeal appeal;

    Appeals(Id id, Racket racket) {
        this.id = id;
        this.racket = racket;
    }

    /** It stands until the rally is called, or somebody plays on. */
    @Nullable
    Appeal appeal() {
        return appeal;
    }

    void see(Snapshot court, CourtTime now) {
        if (!court.rules().setup().interference()) {
            return;
        }
        Stroke stroke = court.rallies().stream().map(Rally::stroke).findFirst().orElse(null);
        if (stroke == null) {
            appeal = null;
        } else if (stroke.mark() != mark && stroke.cause() != Hit.Cause.BODY) {
            mark = stroke.mark();
            lateSeconds = now.secondsSince(stroke.at());
            untouchedUntil = lateSeconds > UNFAIR_SECONDS ? CourtTime.NEVER : stroke.at();
            appeal = null;
        }
    }

    /**
     * The ball's hitting this player, if it has by that instant. It may be dated before the last step, though never
     * before one that knew this flight.
     */
    Optional<Strike> hitBy(Snapshot court, Rally rally, Motion motion, CourtTime until) {
        Optional<CourtTime> hit = firstHit(court, rally, motion, until);
        untouchedUntil = hit.isPresent() ? CourtTime.NEVER : untouchedUntil.orLater(until);
        return hit.map(at -> BodyContact.claim(rally.opening().ball(), rally.flight(), id, motion, at));
    }

    /** When a ball that comes at this player's body in their turn must be played, however awkward it is. */
    Optional<CourtTime> lastChance(
            Snapshot court, Rally rally, Motion motion, Turn turn, CourtTime after, CourtTime until) {
        return court.exposureOf(id, rally).flatMap(exposed -> firstTouch(rally, motion, turn, after, until));
    }

    /** When to look again for a hit. */
    CourtTime lookAt(Snapshot court, Rally rally, Motion motion, CourtTime now) {
        CourtTime soon = now.plus(LOOK_AHEAD_SECONDS);
        return court.exposureOf(id, rally).isEmpty()
                ? CourtTime.NEVER
                : firstHit(court, rally, motion, soon).orElse(soon);
    }

    /** Whether this strike would hit an opponent: with the racket, or with the ball if the player takes care. */
    boolean endangers(Snapshot court, Rally rally, Strike strike, Intent intent) {
        for (PlayerSnapshot other : opponents(court, rally)) {
            Vec3 body = other.positionAt(strike.at());
            if (StrikerSpace.toSwing(body, strike.stance(), strike.point(), StrikerSpace.SWING_DEGREES)
                    < Obstruction.PREVENTS_SWING) {
                return true;
            } else if (intent.assist() || intent.asking() != LetRequest.NO) {
                Flight shot = court.rules().after(rally, strike).flight();
                Motion standing = Motion.of(racket.legs(), Move.standing(strike.at(), body));
                if (BodyContact.first(shot, other.motion(), strike.at(), shot.comesBackAt(), CARE_METRES)
                                .isPresent()
                        && BodyContact.first(shot, standing, strike.at(), shot.comesBackAt(), NEAR_THE_LINE_METRES)
                                .isPresent()) {
                    return true;
                }
            }
        }
        return false;
    }

    void holdBack(Snapshot court, Rally rally, Strike strike) {
        ask(
                court,
                rally,
                strike.at(),
                strike.hit().on(rally.flight().velocityBefore(strike.at())).unit());
    }

    /** Asks now if the player says so, or leaves it to their care and is kept from the marker. */
    void consider(Snapshot court, Rally rally, Intent intent, @Nullable Marker marker, Motion motion, CourtTime now) {
        List<PlayerSnapshot> opponents = opponents(court, rally);
        Turn turn = opponents.isEmpty() || appeal != null
                ? null
                : court.turnOf(id, rally).orElse(null);
        if (turn == null
                || now.isAfter(turn.until())
                || !now.isAfter(rally.stroke().at())) {
            return;
        }
        boolean careful = intent.asking() == LetRequest.WHEN_HINDERED || (intent.assist() && intent.shot() != null);
        boolean hindered = false;
        if (careful && marker != null && now.secondsSince(rally.stroke().at()) > READING_SECONDS) {
            Vec3 goal =
                    intent.assist() ? marker.stand() : motion.positionAt(now).plus(intent.direction());
            hindered = marker.spareSeconds(motion, now) < HURRIED_SECONDS
                    && opponents.stream().anyMatch(other -> isHeldUp(rally, turn, goal, motion, other.motion(), now));
        }
        if (hindered || intent.asking() == LetRequest.NOW) {
            ask(court, rally, now, Vec3.ZERO);
        }
    }

    private boolean isHeldUp(Rally rally, Turn turn, Vec3 goal, Motion mine, Motion theirs, CourtTime now) {
        Vec3 here = mine.positionAt(now);
        Vec3 body = theirs.positionAt(now);
        if (here.distanceTo(body) > HELD_UP_METRES || StrikerSpace.toPath(body, here, goal) > SQUARELY_METRES) {
            return false;
        }
        var situation = new Situation(
                rally.flight(), turn.from(), turn.until(), racket, Track.of(mine), Track.of(theirs), false);
        var facts = new Obstruction(situation, now, 0);
        if (!facts.blocksPath()) {
            return false;
        }
        double slack = facts.slackSeconds();
        return slack > -HOPELESS_SECONDS && (slack < GOING_ROUND_SECONDS || !facts.isClearing());
    }

    private void ask(Snapshot court, Rally rally, CourtTime at, Vec3 heading) {
        var seen = new HashMap<Id, Vec3>();
        opponents(court, rally).forEach(other -> seen.put(other.id(), other.positionAt(at)));
        appeal = new Appeal(mark, at, heading, lateSeconds, seen);
    }

    private Optional<CourtTime> firstHit(Snapshot court, Rally rally, Motion motion, CourtTime until) {
        return court.exposureOf(id, rally).flatMap(span -> firstTouch(rally, motion, span, untouchedUntil, until));
    }

    private static Optional<CourtTime> firstTouch(
            Rally rally, Motion motion, Turn span, CourtTime after, CourtTime until) {
        CourtTime from = after.orLater(span.from().plusMicros(-1));
        return BodyContact.first(rally.flight(), motion, from, until.orEarlier(span.until()), 0);
    }

    /** Nobody in a knock-up, or with no referee. A partner in the way earns nothing. */
    private List<PlayerSnapshot> opponents(Snapshot court, Rally rally) {
        return court.rules().setup().interference() && rally.opening().start() instanceof Start.Serve serve
                ? serve.opponentsOf(id).stream()
                        .flatMap(other -> court.player(other).stream())
                        .toList()
                : List.of();
    }
}
