package squash.net.protocol.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static squash.net.protocol.node.ScriptedCourt.ANN;
import static squash.net.protocol.node.ScriptedCourt.BALL;
import static squash.net.protocol.node.ScriptedCourt.BOB;
import static squash.net.protocol.node.ScriptedCourt.MATCH;
import static squash.net.protocol.node.ScriptedCourt.START;
import static squash.net.protocol.node.ScriptedCourt.away;
import static squash.net.protocol.node.ScriptedCourt.guest;
import static squash.net.protocol.node.ScriptedCourt.person;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import squash.net.protocol.Timing;
import squash.net.protocol.node.ScriptedCourt;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.Versions;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.court.Id;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** Each step of the order between two terrains. The one that stays has the higher id, which alone would lose. */
final class RivalryTest {
    private static final Id STAYS = new Id(101);
    private static final Id GOES = new Id(99);
    private static final Board CALLED = Board.EMPTY.withCalls(
            List.of(new Call(1, BALL, 1, new Verdict(START, Why.LET, null), List.of(), Set.of())));
    private static final CourtState ONE_PERSON = state(STAYS, 2, Board.EMPTY, person(ANN));
    private static final CourtState TWO_BOTS = state(GOES, 4, CALLED, guest(ANN, Part.BOT), guest(BOB, Part.BOT));

    @Test
    void onePersonOutweighsMoreBotsAndMoreCalls() {
        assertStays(ONE_PERSON, TWO_BOTS, Versions.SECOND);
    }

    @Test
    void againstTheFirstReleaseOnlyWhatIsHeardCounts() {
        assertStays(TWO_BOTS, ONE_PERSON, Versions.FIRST);
    }

    @Test
    void peopleWhoAreAwayOrUnheardDoNotCount() {
        assertStays(ONE_PERSON, state(GOES, 4, CALLED, away(person(ANN)), guest(BOB, Part.BOT)), Versions.SECOND);
        assertStays(ONE_PERSON, state(GOES, 1, CALLED, person(ANN), person(BOB)), Versions.SECOND);
    }

    @Test
    void withAsManyPeopleMorePlayersComeBeforeMoreCalls() {
        CourtState called = state(GOES, 2, CALLED, person(ANN));

        assertStays(state(STAYS, 4, Board.EMPTY, person(ANN), guest(BOB, Part.BOT)), called, Versions.SECOND);
        assertStays(called, state(new Id(98), 2, Board.EMPTY, person(ANN)), Versions.SECOND);
    }

    @Test
    void nobodyGivesWayToARivalWhoseClockHasSlept() {
        assertThat(givesWay(TWO_BOTS, ONE_PERSON, Versions.SECOND, Timing.RIVAL_STALE + 0.001))
                .isFalse();
    }

    private static void assertStays(CourtState stays, CourtState goes, int version) {
        assertThat(givesWay(stays, goes, version, 0)).isFalse();
        assertThat(givesWay(goes, stays, version, 0)).isTrue();
    }

    private static boolean givesWay(CourtState own, CourtState rival, int version, double behindSeconds) {
        Arrival heard =
                new ScriptedCourt().arrival(rival.terrain(), new CourtReport(rival, new CourtReport.Routine()), START);
        var arrival =
                new Arrival(heard.packet(), new Versions(Versions.FIRST, version), heard.from(), false, true, false);
        return Rivalry.givesWay(own, rival, arrival, START.plus(behindSeconds));
    }

    private static CourtState state(Id terrain, int heard, Board board, Member... roster) {
        return new CourtState(MATCH, terrain, 0, 1, heard, List.of(roster), board);
    }
}
