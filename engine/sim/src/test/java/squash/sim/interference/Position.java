package squash.sim.interference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.player.Appeal;
import squash.sim.player.Motion;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/**
 * A position on court, set up for a test. A ball comes off the front wall and is at a chosen place at a chosen time.
 * Each player stands or runs so as to be at theirs. With {@code hand} -1 it is the mirror image.
 */
final class Position {
    static final Id STRIKER = new Id(1);
    static final Id OPPONENT = new Id(2);

    /** The opponent's stroke. Times in a test count from it. */
    private static final CourtTime STRUCK = CourtTime.ofSeconds(10);

    private final int hand;
    private Rules rules = RuleSets.of(Setup.match(11, 2, Setup.Bounce.LIVELY));
    private Flight flight;
    private Track striker;
    private Track opponent;
    private Vec3 heading = Vec3.ZERO;
    private Vec3 screenError = Vec3.ZERO;
    private double lateSeconds;
    private double seconds;

    Position(int hand) {
        this.hand = hand;
    }

    Position inDoubles() {
        rules = RuleSets.of(Setup.doubles(11, 2, Setup.Bounce.LIVELY));
        return this;
    }

    /** A ball that goes straight down the court, and is this far back, at the waist, when the striker asks. */
    Position ball(double x, double z, double after) {
        return ball(x, new Vec3(x, 1, z), after).askingAt(after);
    }

    /** One that leaves the front wall at {@code fromX}, and is at that place after that long. */
    Position ball(double fromX, Vec3 place, double after) {
        var from = new Vec3(hand * fromX, 1, 0.03);
        var target = new Vec3(hand * place.x(), place.y(), place.z());
        Vec3 velocity = target.minus(from).times(1 / after).plus(Vec3.UP, Court.GRAVITY * after / 2);
        for (int tries = 0; tries < 12; tries++) {
            flight =
                    Flight.of(rules.court(), new Stroke(2, STRUCK, OPPONENT, from, Hit.ofRacket(Vec3.UP, 1), velocity));
            velocity = velocity.plus(target.minus(flight.positionAt(STRUCK.plus(after))), 1 / after);
        }
        assertThat(flight.positionAt(STRUCK.plus(after)).distanceTo(target)).isLessThan(0.02);
        return this;
    }

    Position askingAt(double after) {
        seconds = after;
        return this;
    }

    Position striker(double x, double z) {
        return striker(x, z, 0, 0);
    }

    /** There at the asking, at this steady velocity. */
    Position striker(double x, double z, double alongX, double alongZ) {
        striker = steady(x, z, alongX, alongZ);
        return this;
    }

    /** Through each x and z at its time, in straight lines. */
    Position strikerVia(double... timeXAndZ) {
        striker = via(timeXAndZ);
        return this;
    }

    Position opponentStanding(double x, double z) {
        return opponent(x, z, 0, 0);
    }

    /** There at the asking, and running for the T. */
    Position opponentClearing(double x, double z) {
        Vec3 way = new Vec3(-x, 0, 5.5 - z).unit().times(2);
        return opponent(x, z, way.x(), way.z());
    }

    Position opponent(double x, double z, double alongX, double alongZ) {
        opponent = steady(x, z, alongX, alongZ);
        return this;
    }

    Position opponentVia(double... timeXAndZ) {
        opponent = via(timeXAndZ);
        return this;
    }

    Position holdingAShotAlong(double x, double z) {
        heading = new Vec3(hand * x, 0, z).unit();
        return this;
    }

    Position withTheOpponentShownOffBy(double x, double z) {
        screenError = new Vec3(hand * x, 0, z);
        return this;
    }

    Position withTheStrokeLateBy(double late) {
        lateSeconds = late;
        return this;
    }

    Position withTheOpponentUnheard(double from, double until) {
        opponent = unheard(opponent, from, until);
        return this;
    }

    Position withTheStrikerUnheard(double from, double until) {
        striker = unheard(striker, from, until);
        return this;
    }

    Interference.Answer ask() {
        CourtTime at = STRUCK.plus(seconds);
        Vec3 seen = opponent.at(at).plus(screenError);
        var appeal = new Appeal(flight.stroke().mark(), at, heading, lateSeconds, Map.of(OPPONENT, seen));
        return Interference.decide(situation(), appeal, seen);
    }

    /** The striker plays the ball with this velocity instead of asking, and it must hit the opponent. */
    Finding playInto(double x, double y, double z) {
        CourtTime at = STRUCK.plus(seconds);
        Flight shot = Flight.of(
                rules.court(),
                new Stroke(3, at, STRIKER, flight.positionAt(at), Hit.ofRacket(Vec3.UP, 1), new Vec3(hand * x, y, z)));
        assertThat(BodyContact.first(shot, opponent.motion(), at, shot.comesBackAt(), 0))
                .as("the hit")
                .isPresent();
        var serve = new Start.Serve(List.of(STRIKER), List.of(OPPONENT), ServiceBox.RIGHT, false);
        var rally = new Rally(new Opening(new Id(9), 1, STRUCK, serve), List.of(shot));
        boolean good = rules.turn(Board.EMPTY, rally, OPPONENT).isPresent();
        return BallHit.decide(shot, good, situation(), isDoubles());
    }

    private Situation situation() {
        List<Impact> bounces = flight.impactsBetween(STRUCK, STRUCK.plus(5)).stream()
                .filter(impact -> impact.side() == Side.FLOOR)
                .toList();
        return new Situation(
                flight, STRUCK, bounces.get(1).at(), rules.racket(Racket.REAL_CM), striker, opponent, isDoubles());
    }

    private boolean isDoubles() {
        return rules.setup().rules() == Setup.RuleSet.DOUBLES;
    }

    private Track steady(double x, double z, double alongX, double alongZ) {
        return via(0, x - alongX * seconds, z - alongZ * seconds, seconds + 1, x + alongX, z + alongZ);
    }

    private Track via(double... points) {
        var moves = new ArrayList<Move>();
        for (int index = 0; index < points.length; index += 3) {
            var from = new Vec3(hand * points[index + 1], 0, points[index + 2]);
            Vec3 velocity = index + 3 == points.length
                    ? Vec3.ZERO
                    : new Vec3(hand * points[index + 4], 0, points[index + 5])
                            .minus(from)
                            .times(1 / (points[index + 3] - points[index]));
            moves.add(new Move(STRUCK.plus(points[index]), from, velocity, velocity, Move.UNTIL_FURTHER_NOTICE));
        }
        return Track.of(new Motion(rules.racket(Racket.REAL_CM).legs(), moves, CourtTime.NEVER));
    }

    private static Track unheard(Track track, double from, double until) {
        return new Track(
                track.motion(), List.of(new Track.Span(STRUCK.plus(from), STRUCK.plus(until))), CourtTime.NEVER);
    }
}
