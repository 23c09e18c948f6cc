package squash.launcher.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import squash.launcher.system.LauncherLine;
import squash.net.protocol.CourtEvent;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.rules.Call;
import squash.sim.rules.Call.Remark;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;
import squash.sim.rules.Withdrawal;

/** What a game prints for the launcher. */
class GameSummaryTest {
    private static final CourtTime AT = CourtTime.ofSeconds(10);
    private static final Id ANN = new Id(1);
    private static final Id BOB = new Id(2);
    private static final Id BALL = new Id(9);
    private static final Setup MATCH = Setup.match(11, 2, Setup.Bounce.LIVELY);
    private static final Setup ARCADE = Setup.arcade(Setup.MAX_WALLS, Size.REGULATION);

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Terminal terminal = new Terminal(out, out);
    private final Reporter reporter = new Reporter(terminal, false, 0);

    @Test
    void aSideOfTwoIsNamedTogetherAndANameIsNeverTakenForAResult() {
        join(Setup.doubles(11, 2, Setup.Bounce.LIVELY), "Ann", "Bob", "Cat", "Game to x");

        call(Why.OUT, BOB, doubles(4, 11), Remark.GAME);

        assertThat(call(Why.OUT, BOB, doubles(0, 1)).summary())
                .isEqualTo(
                        "Unfinished at Bob and Game to x 1, Ann and Cat 0. Games: Bob and Game to x 1, Ann and Cat 0");
    }

    @Test
    void aChampionOutlastsTheMatchThatEndsAfterIt() {
        join(MATCH, "Ann", "Bob");
        var score = List.of(new Seat(ANN, 11, 2, 1), new Seat(BOB, 0, 0, 2));
        var gone = new Withdrawal(AT, ANN, Withdrawal.Reason.QUIT, score, Withdrawal.Outcome.WALKOVER);
        assertThat(hear(new CourtEvent.Walkover(AT, gone)).summary()).isEqualTo("Bob won by a walkover.");

        terminal.summary().setChampion("Ann is the champion of cup.");
        assertThat(call(Why.OUT, ANN, score, Remark.GAME, Remark.MATCH).summary())
                .isEqualTo("Ann is the champion of cup.");
    }

    @Test
    void arcadeEndsWithItsLastScoreOrItsLastRound() {
        join(ARCADE, "Ann", "Bob");
        var score = List.of(new Seat(ANN, 2, 0, 1), new Seat(BOB, 7, 1, 2));
        hear(new CourtEvent.Status(AT, Map.of(), Map.of(), score));
        assertThat(call(Why.DEAD, null, score).summary()).isEqualTo("Last score: Bob 7, Ann 2");

        assertThat(hear(new CourtEvent.RoundEnded(AT, 1, List.of(BOB), score)).summary())
                .isEqualTo("Round 1 to Bob. Bob 7, Ann 2. Rounds: Bob 1, Ann 0");
    }

    @Test
    void aStrokeOrWhatABallDoesIsOnlyLogged() {
        join(ARCADE, "Ann");
        var stroke = new Stroke(1, AT, ANN, new Vec3(-1, 1, 8), Hit.ofRacket(Vec3.UP, 1), new Vec3(0, 0, -20));

        assertThat(hear(new CourtEvent.Joined(AT, BALL, Part.BALL, "", Colour.YELLOW)))
                .isEqualTo(new LauncherLine(" 0:10  The yellow ball joins", "", ""));
        assertThat(hear(new CourtEvent.Struck(AT, BALL, 1, stroke, Vec3.UP)).news())
                .isEmpty();
        assertThat(call(Why.DEAD, null, List.of()).news()).isEmpty();
        assertThat(hear(new CourtEvent.Left(AT, BALL, true)).news()).isEmpty();
        assertThat(hear(new CourtEvent.Joined(AT, BOB, Part.BOT, "Bob", Colour.BLUE))
                        .news())
                .isEqualTo("Bob joins in blue");
        assertThat(hear(new CourtEvent.Left(AT, ANN, true)).news()).isEqualTo("Ann leaves");
    }

    private void join(Setup setup, String... names) {
        terminal.printForTheLauncher();
        hear(new CourtEvent.Ready(AT, ANN, "player", new Id(99), "hall", Colour.RED, setup));
        for (int place = 0; place < names.length; place++) {
            hear(new CourtEvent.Joined(AT, new Id(place + 1), Part.PERSON, names[place], Colour.RED));
        }
    }

    /** Bob's side has won a game. */
    private static List<Seat> doubles(int anns, int bobs) {
        return List.of(
                new Seat(ANN, anns, 0, 1),
                new Seat(BOB, bobs, 1, 2),
                new Seat(new Id(3), anns, 0, 1),
                new Seat(new Id(4), bobs, 1, 2));
    }

    private LauncherLine call(Why why, Id winner, List<Seat> score, Remark... remarks) {
        return hear(new CourtEvent.Called(
                AT, new Call(1, BALL, 1, new Verdict(AT, why, winner, null), score, Set.of(remarks))));
    }

    private LauncherLine hear(CourtEvent event) {
        out.reset();
        reporter.accept(event);
        return LauncherLine.parse(
                        out.toString(StandardCharsets.UTF_8).lines().findFirst().orElseThrow())
                .orElseThrow();
    }
}
