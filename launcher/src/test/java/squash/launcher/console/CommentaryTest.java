package squash.launcher.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import squash.net.protocol.CourtEvent;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.interference.Decision;
import squash.sim.interference.Finding;
import squash.sim.interference.Reason;
import squash.sim.rules.Call;
import squash.sim.rules.Call.Remark;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

class CommentaryTest {
    private static final CourtTime AT = CourtTime.ofSeconds(65.9);
    private static final Id ANN = new Id(1);
    private static final Id BOB = new Id(2);
    private static final Id BALL = new Id(3);
    private static final Setup.Match MATCH = Setup.match(11, 2, Setup.Bounce.PRO);

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Reporter reporter = new Reporter(new Terminal(out, out), false, 0);

    @BeforeEach
    void annAndBobPlayAMatch() {
        lineFor(new CourtEvent.Ready(AT, ANN, "player", new Id(9), "hall", Colour.RED, MATCH));
        lineFor(new CourtEvent.Joined(AT, ANN, Part.PERSON, "Ann", Colour.RED));
        lineFor(new CourtEvent.Joined(AT, BOB, Part.BOT, "Bob", Colour.BLUE));
    }

    @Test
    void aServeAVolleyAndTheTin() {
        assertThat(strike(1, ANN)).isEqualTo(" 1:05    Ann serves from the back left, 72 km/h");
        bounce(Side.FRONT);
        assertThat(strike(2, BOB)).contains("Bob volleys");
        bounce(Side.FRONT);
        bounce(Side.FLOOR);
        assertThat(strike(3, ANN)).contains("Ann hits");
        bounce(Side.FRONT);
        assertThat(call(Why.DOWN, BOB, Remark.HAND_OUT, Remark.GAME_BALL))
                .isEqualTo(" 1:05  Down, in the tin. Point to Bob after 3 shots. Hand out, Bob 10, Ann 4, game ball");
    }

    @Test
    void aStrokeIsToldWithItsReasonAndItsDecisionIsInTheJson() {
        var ball = new Vec3(0, 1, 8);
        var decision = new Decision(
                Finding.IN_THE_LINE,
                Reason.FRONT_WALL,
                ANN,
                AT.plus(-1),
                ball,
                ball,
                Map.of(ANN, new Vec3(0.5, 0, 8), BOB, new Vec3(0, 0, 5.5)));
        var score = List.of(new Seat(ANN, 1, 0, 1), new Seat(BOB, 0, 0, 2));
        var called = new CourtEvent.Called(
                AT, new Call(1, BALL, 1, new Verdict(AT, Why.STROKE, ANN, decision), score, Set.of()));

        assertThat(lineFor(called))
                .contains("Stroke. Front wall: the opponent was in the line to the front wall. Point to Ann");
        assertThat(EventJson.of(called, 0).toString())
                .contains(
                        "\"why\":\"stroke\"",
                        "\"decision\":{\"reason\":\"front-wall\",\"striker\":\"" + ANN + "\",\"at\":64.9",
                        "\"players\":{\"" + ANN + "\":[0.5,");
    }

    @Test
    void aBallThatMeetsTheFloorFirstIsNotInTheTin() {
        strike(1, ANN);
        bounce(Side.FLOOR);
        bounce(Side.FRONT);
        assertThat(call(Why.DOWN, BOB)).contains("Down, short of the front wall");
    }

    @Test
    void theMatchIsAwardedByNameEvenToSomeoneWhoHasLeft() {
        lineFor(new CourtEvent.Left(AT, BOB, true));
        assertThat(call(Why.OUT, BOB, Remark.GAME, Remark.MATCH))
                .endsWith("Game and match to Bob. Games: Bob 2, Ann 0");
    }

    @Test
    void tenAllIsCalledWithItsRule() {
        var score = List.of(new Seat(ANN, 10, 0, 1), new Seat(BOB, 10, 0, 2));
        var call = new Call(1, BALL, 1, new Verdict(AT, Why.OUT, BOB, null), score, Set.of(Remark.HAND_OUT));
        assertThat(lineFor(new CourtEvent.Called(AT, call)))
                .endsWith("Hand out, 10-all, a player must win by 2 points");
    }

    @Test
    void aLetHasNoWinner() {
        assertThat(call(Why.LET, null)).isEqualTo(" 1:05  Let, the rally is played again. Ann 4, Bob 10");
    }

    @Test
    void namesakesAreToldApartByColour() {
        lineFor(new CourtEvent.Joined(AT, new Id(4), Part.PERSON, "Ann", Colour.TEAL));
        assertThat(strike(1, new Id(4))).contains("Ann (teal) serves");
    }

    private String strike(int number, Id by) {
        var stroke = new Stroke(number, AT, by, new Vec3(-1, 1, 8), Hit.ofRacket(Vec3.UP, 1), new Vec3(0, 0, -20));
        return lineFor(new CourtEvent.Struck(AT, BALL, 1, stroke, Vec3.UP));
    }

    private void bounce(Side side) {
        Surface surface = RuleSets.of(MATCH).court().surfaces().stream()
                .filter(one -> one.side() == side)
                .findFirst()
                .orElseThrow();
        var impact = new Impact(AT, surface, Vec3.ZERO, Vec3.UP, Vec3.UP, false);
        assertThat(lineFor(new CourtEvent.Bounced(AT, BALL, 1, 1, impact))).isEmpty();
    }

    @Test
    void aHeadStartIsToldBeforeItsGameAndWithItsResult() {
        var start = new CourtEvent.Handicap(AT, List.of(new Seat(ANN, 4, 0, 1, 4), new Seat(BOB, 0, 1, 2)));
        var score = List.of(new Seat(ANN, 11, 1, 1, 4), new Seat(BOB, 9, 1, 2));
        var end = new CourtEvent.Called(
                AT, new Call(1, BALL, 1, new Verdict(AT, Why.OUT, ANN, null), score, Set.of(Remark.GAME)));

        assertThat(lineFor(start)).endsWith("Handicap: Ann starts 4 points up");
        assertThat(lineFor(end)).contains("Game to Ann, with a handicap.");
        assertThat(EventJson.of(start, 0).toString())
                .contains("\"event\":\"handicap\"", "\"score\":{\"00000001\":4,\"00000002\":0}");
        assertThat(EventJson.of(end, 0).toString()).contains("\"handicap\":{\"00000001\":4,\"00000002\":0}");
    }

    private String call(Why why, Id winner, Remark... remarks) {
        var score = List.of(new Seat(ANN, 4, 0, 1), new Seat(BOB, 10, 2, 2));
        var call = new Call(1, BALL, 1, new Verdict(AT, why, winner, null), score, Set.of(remarks));
        return lineFor(new CourtEvent.Called(AT, call));
    }

    private String lineFor(CourtEvent event) {
        out.reset();
        reporter.accept(event);
        return out.toString(StandardCharsets.UTF_8).stripTrailing();
    }
}
