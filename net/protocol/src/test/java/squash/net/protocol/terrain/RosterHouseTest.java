package squash.net.protocol.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static squash.net.protocol.node.ScriptedCourt.ANN;
import static squash.net.protocol.node.ScriptedCourt.BALL;
import static squash.net.protocol.node.ScriptedCourt.BOB;
import static squash.net.protocol.node.ScriptedCourt.CAT;
import static squash.net.protocol.node.ScriptedCourt.MATCH;
import static squash.net.protocol.node.ScriptedCourt.START;
import static squash.net.protocol.node.ScriptedCourt.addressOf;
import static squash.net.protocol.node.ScriptedCourt.adopted;
import static squash.net.protocol.node.ScriptedCourt.away;
import static squash.net.protocol.node.ScriptedCourt.guest;
import static squash.net.protocol.node.ScriptedCourt.house;
import static squash.net.protocol.node.ScriptedCourt.person;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import squash.net.protocol.Counter;
import squash.net.protocol.node.ScriptedCourt;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.Join;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Opening;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** Which balls and bots the terrain's own process runs, and for how long. */
final class RosterHouseTest {
    private static final Id SPARE_BALL = new Id(21);
    private static final Start SERVE = new Start.Serve(List.of(ANN), List.of(BOB), ServiceBox.RIGHT, true);
    private static final Start LAUNCH = new Start.Launch(0);

    private final ScriptedCourt court = new ScriptedCourt();
    private final SplittableRandom ids = new SplittableRandom(1);
    private Roster roster;

    @Test
    void theCourtsLastBallIsAdoptedUntilAnotherComes() {
        open(MATCH, person(ANN), guest(BALL, Part.BALL));

        roster.fellSilent(guest(BALL, Part.BALL), Board.EMPTY);

        assertThat(standingOfTheBall(Board.EMPTY, 10)).isEqualTo(Member.Standing.ADOPTED);
        assertThat(roster.members().get(1).voice()).isNotEqualTo(BALL);
        assertThat(court.count(Counter.BALL_ADOPTED)).isOne();
        join(SPARE_BALL, Part.BALL, 11);
        assertThat(standingOfTheBall(Board.EMPTY, 11)).isEqualTo(Member.Standing.AWAY);
    }

    @Test
    void aSpareBallThatFallsSilentIsListedBrieflyAndForgotten() {
        open(MATCH, person(ANN), guest(BALL, Part.BALL), guest(SPARE_BALL, Part.BALL));

        roster.fellSilent(guest(SPARE_BALL, Part.BALL), inPlay(1, 0, SERVE));

        assertThat(keepHouse(0)).contains(guest(SPARE_BALL, Part.BALL).awayUntil(START.plus(2)));
        assertThat(keepHouse(1.999)).hasSize(3);
        assertThat(keepHouse(2)).containsExactly(person(ANN), guest(BALL, Part.BALL));
    }

    @Test
    void noBallIsAdoptedForNobody() {
        open(MATCH, away(person(ANN)), guest(BALL, Part.BALL));

        roster.fellSilent(guest(BALL, Part.BALL), inPlay(1, 0, SERVE));

        assertThat(roster.members()).contains(away(guest(BALL, Part.BALL)));
    }

    @Test
    void aBallInPlayIsAdoptedUntilEveryoneHasHeardHowItsRallyEnded() {
        open(MATCH, person(ANN), guest(BALL, Part.BALL), guest(SPARE_BALL, Part.BALL));

        roster.fellSilent(guest(BALL, Part.BALL), inPlay(1, 0, LAUNCH));

        assertThat(standingOfTheBall(inPlay(1, 0, LAUNCH), 0)).isEqualTo(Member.Standing.ADOPTED);
        assertThat(standingOfTheBall(called(BALL, 5), 5.799)).isEqualTo(Member.Standing.ADOPTED);
        assertThat(standingOfTheBall(called(BALL, 5), 5.8)).isEqualTo(Member.Standing.AWAY);
    }

    @Test
    void anAdoptedBallStaysForAServeButNotForAKnockUpALaunchToComeOrAnotherBallsCall() {
        assertThat(standingBesideASpare(inPlay(1, 1, SERVE))).isEqualTo(Member.Standing.ADOPTED);
        assertThat(standingBesideASpare(inPlay(0, -1, LAUNCH))).isEqualTo(Member.Standing.AWAY);
        assertThat(standingBesideASpare(inPlay(1, 1, LAUNCH))).isEqualTo(Member.Standing.AWAY);
        assertThat(standingBesideASpare(called(SPARE_BALL, 0))).isEqualTo(Member.Standing.AWAY);
    }

    @Test
    void anAdoptedBallStaysAsLongAsASeatIsKept() {
        open(MATCH, away(person(ANN)), adopted(BALL));

        assertThat(standingOfTheBall(Board.EMPTY, 0)).isEqualTo(Member.Standing.ADOPTED);
        assertThat(standingOfTheBall(Board.EMPTY, 60)).isEqualTo(Member.Standing.AWAY);
    }

    @Test
    void playersWhoseLastBallQuitsGetAnother() {
        open(MATCH, person(ANN), guest(BALL, Part.BALL), guest(SPARE_BALL, Part.BALL));

        roster.quit(SPARE_BALL, Board.EMPTY);
        assertThat(keepHouse(0)).containsExactly(person(ANN), guest(BALL, Part.BALL));
        roster.quit(BALL, Board.EMPTY);

        assertThat(keepHouse(0))
                .extracting(Member::part, Member::standing)
                .containsExactly(tuple(Part.PERSON, Member.Standing.GUEST), tuple(Part.BALL, Member.Standing.ADOPTED));
    }

    @Test
    void aBallThatQuitsAnEmptyCourtIsOwedToNobodyWhoComesLater() {
        open(MATCH, guest(BALL, Part.BALL));

        roster.quit(BALL, Board.EMPTY);
        assertThat(keepHouse(0)).isEmpty();
        join(ANN, Part.PERSON, 1);

        assertThat(keepHouse(1)).extracting(Member::id).containsExactly(ANN);
    }

    @Test
    void theHouseRunsWhatTheConfigSaysWhoeverElseIsThere() {
        open(charter(2, 3, false, false), guest(ANN, Part.BOT), person(BOB), guest(BALL, Part.BALL));

        List<Member> first = keepHouse(0);

        assertThat(houseParts()).containsExactly(Part.BALL, Part.BALL, Part.BALL, Part.BOT, Part.BOT);
        assertThat(keepHouse(1)).isEqualTo(first);
    }

    @Test
    void aHostWhoPlaysIsListedBeforeTheBotAndSoGetsTheirColour() {
        open(charter(1, 0, true, true));

        assertThat(keepHouse(0)).isEmpty();
        join(ANN, Part.PERSON, 0);

        assertThat(keepHouse(0)).extracting(Member::part).containsExactly(Part.PERSON, Part.BOT);
        assertThat(roster.members().get(0).colour()).isEqualTo(Colour.RED);
    }

    @Test
    void aStandInFinishesItsRallyMakesWayAndComesBack() {
        open(charter(1, 1, true, false), person(ANN), house(BOB, Part.BOT), house(BALL, Part.BALL));

        join(CAT, Part.PERSON, 0);
        roster.keepHouse(inPlay(1, 0, SERVE), player -> false, START);
        assertThat(houseParts()).containsExactly(Part.BOT, Part.BALL);
        assertThat(keepHouse(1)).extracting(Member::id).containsExactly(ANN, BALL, CAT);
        roster.quit(CAT, Board.EMPTY);
        keepHouse(2);

        assertThat(houseParts()).containsExactly(Part.BALL, Part.BOT);
    }

    @Test
    void aStandInWaitsNeitherForAKnockUpNorForOthersRally() {
        open(charter(2, 0, true, false), person(ANN), person(new Id(4)), house(BOB, Part.BOT), house(CAT, Part.BOT));

        roster.keepHouse(inPlay(1, 0, SERVE), player -> false, START);
        assertThat(roster.members()).contains(house(BOB, Part.BOT)).doesNotContain(house(CAT, Part.BOT));
        roster.keepHouse(inPlay(0, 0, LAUNCH), player -> false, START);

        assertThat(houseParts()).isEmpty();
    }

    private void open(CourtConfig config, Member... members) {
        roster = new Roster(court.open(config, Board.EMPTY, List.of(members)), court.replica(), court.gate(), ids);
    }

    private void join(Id voice, Part part, double seconds) {
        roster.admit(
                voice,
                ScriptedCourt.keyOf(voice),
                new Join(part, "newcomer", Colour.RED, Racket.REAL_CM),
                addressOf(voice),
                START.plus(seconds));
    }

    /** An heir can inherit such a roster from a forger. It must not swap one bot for another without end. */
    @Test
    void aPersonWhoIsListedAsTheHousesDoesNotUnsettleItsBots() {
        open(charter(1, 0, false, false), house(BOB, Part.BOT), house(CAT, Part.PERSON));

        assertThat(keepHouse(0)).extracting(Member::id).containsExactly(BOB, CAT);
    }

    private List<Member> keepHouse(double seconds) {
        roster.keepHouse(Board.EMPTY, player -> false, START.plus(seconds));
        return roster.members();
    }

    private List<Part> houseParts() {
        return roster.members().stream()
                .filter(member -> member.standing() == Member.Standing.HOUSE)
                .map(Member::part)
                .toList();
    }

    private Member.Standing standingOfTheBall(Board board, double seconds) {
        roster.keepHouse(board, player -> false, START.plus(seconds));
        return roster.members().stream()
                .filter(member -> member.id().equals(BALL))
                .findFirst()
                .orElseThrow()
                .standing();
    }

    private Member.Standing standingBesideASpare(Board board) {
        open(MATCH, person(ANN), adopted(BALL), guest(SPARE_BALL, Part.BALL));
        return standingOfTheBall(board, 0);
    }

    private static CourtConfig charter(int bots, int balls, boolean botsStandIn, boolean yields) {
        return new CourtConfig("court", MATCH.setup(), 0, bots, balls, 5, BotStyle.ALL_ROUNDER, botsStandIn, yields);
    }

    private static Board inPlay(int rally, double seconds, Start start) {
        return ScriptedCourt.boardOf(new Opening(BALL, rally, START.plus(seconds), start));
    }

    private static Board called(Id ball, double seconds) {
        var verdict = new Verdict(START.plus(seconds), Why.DEAD, null, null);
        return Board.EMPTY.with(List.of(new Call(1, ball, 1, verdict, List.of(), Set.of())), null);
    }
}
