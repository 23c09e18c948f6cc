package squash.sim.interference;

import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.player.Appeal;

/** Rule 8: what a striker gets who has stopped and asked. The first row that fits decides. */
public final class Interference {
    /** One who has turned may fear an opponent this far from the triangle, since they have lost sight of them. */
    private static final double FEARED_AFTER_TURNING_METRES = 1.5;

    private final Situation situation;
    private final Obstruction facts;
    private final Vec3 heading;

    /** A finding, and where the striker would have met the ball. */
    public record Answer(Finding finding, Reason reason, Vec3 contact) {}

    private Interference(Situation situation, Obstruction facts, Vec3 heading) {
        this.situation = situation;
        this.facts = facts;
        this.heading = heading;
    }

    /**
     * The referee looks twice: at what it has heard, and at what the striker's screen showed. It is a let unless it has
     * heard everything and the two agree.
     *
     * @param seen where that screen had this opponent
     */
    public static Answer decide(Situation situation, Appeal appeal, Vec3 seen) {
        CourtTime at = appeal.at();
        Answer heard = new Interference(situation, new Obstruction(situation, at, 0), appeal.heading()).answer();
        Situation screen =
                situation.withOpponentShiftedBy(seen.minus(situation.opponent().at(at)));
        Answer shown =
                new Interference(screen, new Obstruction(screen, at, appeal.lateSeconds()), appeal.heading()).answer();
        CourtTime from = situation.flight().stroke().at();
        CourtTime until = heardUntil(appeal, situation.playableUntil());
        boolean sure = situation.striker().isSure(from, until)
                && situation.opponent().isSure(from, until)
                && heard.finding().outcome() == shown.finding().outcome();
        return sure || heard.finding().outcome() == Finding.Outcome.LET
                ? heard
                : new Answer(
                        Finding.IN_DOUBT,
                        heard.reason() == Reason.NONE ? shown.reason() : heard.reason(),
                        heard.contact());
    }

    /** The referee must have heard everyone up to this instant, for a ball that is dead at that one. */
    public static CourtTime heardUntil(Appeal appeal, CourtTime deadAt) {
        return appeal.at().plus(Obstruction.EARLY_SECONDS).orEarlier(deadAt);
    }

    private Answer answer() {
        boolean turned = facts.couldSwing() && situation.hasTurnedBy(facts.contactAt());
        if (facts.toSwing(StrikerSpace.STRIKE_DEGREES) < Obstruction.PREVENTS_SWING) {
            return answer(Reason.SWING, ifClearing(situation.doubles() ? Finding.SAFETY : Finding.SWING_PREVENTED));
        } else if (turned && facts.toTriangle() < FEARED_AFTER_TURNING_METRES) {
            return answer(Reason.FRONT_WALL, Finding.TURNED);
        } else if (facts.toTriangle() < StrikerSpace.BODY_RADIUS && !situation.doubles()) {
            return answer(Reason.FRONT_WALL, Finding.IN_THE_LINE);
        } else if (facts.toSwing(StrikerSpace.SWING_DEGREES) < Obstruction.HAMPERS_SWING) {
            return answer(Reason.SWING, ifClearing(unlessAWinner(Finding.SWING_HAMPERED)));
        } else if (facts.blocksSideWall(heading)) {
            return answer(Reason.FRONT_WALL, unlessAWinner(Finding.TO_A_SIDE_WALL));
        } else if (facts.toTriangle() < Obstruction.FEARED) {
            return answer(Reason.FRONT_WALL, Finding.SAFETY);
        } else if (facts.blocksPath()) {
            return answer(Reason.ACCESS, onTheWay(Finding.PATH_BLOCKED));
        } else if (facts.blocksView()) {
            return answer(Reason.VIEW, onTheWay(Finding.VIEW_BLOCKED));
        } else if (facts.blockedPathEarlier()) {
            return answer(Reason.ACCESS, Finding.WENT_PAST);
        }
        return facts.brushesPath()
                ? answer(Reason.ACCESS, Finding.TOO_SLIGHT)
                : answer(Reason.NONE, Finding.NO_INTERFERENCE);
    }

    /** For a striker who never got to swing. */
    private Finding onTheWay(Finding otherwise) {
        if (!facts.couldReturn()) {
            return Finding.NO_GOOD_RETURN;
        }
        return facts.leftADirectPath() ? Finding.INDIRECT_PATH : ifClearing(unlessAWinner(otherwise));
    }

    private Finding ifClearing(Finding finding) {
        return facts.isClearing() ? finding : Finding.NO_EFFORT;
    }

    private Finding unlessAWinner(Finding finding) {
        return situation.isWinner(facts.contact(), facts.contactAt()) ? Finding.WINNER_PREVENTED : finding;
    }

    private Answer answer(Reason reason, Finding finding) {
        return new Answer(finding, reason, facts.contact());
    }
}
