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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import squash.net.protocol.Timing;
import squash.net.protocol.node.ScriptedCourt;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** Each step of the order between two terrains. The one that stays has the higher id, which alone would lose. */
final class RankingTest {
    private static final Id STAYS = new Id(101);
    private static final Id GOES = new Id(99);
    private static final Id CAT = new Id(33);
    private static final Board CALLED = Board.EMPTY.with(
            List.of(new Call(1, BALL, 1, new Verdict(START, Why.LET, null, null), List.of(), Set.of())), null);
    private static final CourtState ONE_PERSON = state(STAYS, 1, Board.EMPTY, person(ANN));
    private static final CourtState TWO_BOTS = state(GOES, 2, CALLED, guest(ANN, Part.BOT), guest(BOB, Part.BOT));

    @Test
    void onePersonOutweighsMoreBotsAndMoreCalls() {
        assertStays(ONE_PERSON, TWO_BOTS);
    }

    @Test
    void peopleWhoAreAwayOrUnheardDoNotCount() {
        assertStays(ONE_PERSON, state(GOES, 2, CALLED, away(person(ANN)), guest(BOB, Part.BOT)));
        assertStays(ONE_PERSON, state(GOES, 0, CALLED, person(ANN), person(BOB)));
    }

    @Test
    void withAsManyPeopleMorePlayersComeBeforeMoreCalls() {
        CourtState called = state(GOES, 1, CALLED, person(ANN));

        assertStays(state(STAYS, 2, Board.EMPTY, person(ANN), guest(BOB, Part.BOT)), called);
        assertStays(called, state(new Id(98), 1, Board.EMPTY, person(ANN)));
    }

    @Test
    void nobodyGivesWayToARivalWhoseClockHasSlept() {
        assertThat(givesWay(TWO_BOTS, ONE_PERSON, Timing.RIVAL_STALE + 0.001)).isFalse();
    }

    @Test
    void nobodyGivesWayAtOnceWhileBothCountTheSamePlayer() {
        CourtState one = state(GOES, 1, Board.EMPTY, person(ANN), person(BOB), person(CAT));

        assertThat(rivals().givesWay(
                                one, state(STAYS, 3, Board.EMPTY, person(ANN), person(BOB), person(CAT)), START, START))
                .isFalse();
        assertThat(rivals().givesWay(
                                one, state(STAYS, 2, Board.EMPTY, person(ANN), person(BOB), person(CAT)), START, START))
                .isTrue();
    }

    private static void assertStays(CourtState stays, CourtState goes) {
        assertThat(givesWay(stays, goes, 0)).isFalse();
        assertThat(givesWay(goes, stays, 0)).isTrue();
    }

    /** After the two have heard each other for long enough to be sure of their figures. */
    private static boolean givesWay(CourtState own, CourtState rival, double behindSeconds) {
        RivalTerrains rivals = rivals();
        CourtTime sure = START.plus(1.5);
        Stream.of(START, START.plus(1)).forEach(at -> rivals.givesWay(own, rival, at, at));
        return rivals.givesWay(own, rival, sure.plus(-behindSeconds), sure);
    }

    private static RivalTerrains rivals() {
        var court = new ScriptedCourt();
        return new RivalTerrains(court.replica(), new Following(court.replica()));
    }

    private static CourtState state(Id terrain, int heard, Board board, Member... roster) {
        return new CourtState(MATCH, terrain, 0, 1, heard, List.of(roster), board);
    }
}
