package squash.net.protocol.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static squash.net.protocol.node.ScriptedCourt.ANN;
import static squash.net.protocol.node.ScriptedCourt.BALL;
import static squash.net.protocol.node.ScriptedCourt.BOB;
import static squash.net.protocol.node.ScriptedCourt.CAT;
import static squash.net.protocol.node.ScriptedCourt.MATCH;
import static squash.net.protocol.node.ScriptedCourt.START;
import static squash.net.protocol.node.ScriptedCourt.TERRAIN;
import static squash.net.protocol.node.ScriptedCourt.addressOf;
import static squash.net.protocol.node.ScriptedCourt.adopted;
import static squash.net.protocol.node.ScriptedCourt.away;
import static squash.net.protocol.node.ScriptedCourt.guest;
import static squash.net.protocol.node.ScriptedCourt.house;
import static squash.net.protocol.node.ScriptedCourt.person;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import squash.net.protocol.Counter;
import squash.net.protocol.node.ScriptedCourt;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Join;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Board;
import squash.sim.rules.Opening;
import squash.sim.rules.Start;

/** Whom the terrain lists, whose seat it keeps, and what its heir makes of them. */
final class RosterTest {
    private static final Id RESTARTED = new Id(60);
    private static final Id SPARE_BALL = new Id(21);
    private static final Id HEIR = new Id(101);

    private final ScriptedCourt court = new ScriptedCourt();
    private final SplittableRandom ids = new SplittableRandom(1);
    private Roster roster;

    @Test
    void joinersAreListedInOrderAndOnceEach() {
        open(MATCH);

        var admissions = List.of(
                join(BOB, new Join(Part.PERSON, "bob", Colour.TEAL, 90), 0),
                join(BALL, new Join(Part.BALL, "ball", null, 90), 0),
                join(BOB, new Join(Part.PERSON, "bob", Colour.TEAL, 90), 0.1));

        assertThat(admissions).containsOnly(new Roster.Admission.Listed());
        assertThat(roster.members())
                .containsExactly(
                        new Member(
                                BOB,
                                BOB,
                                Part.PERSON,
                                Member.Standing.GUEST,
                                Colour.TEAL,
                                90,
                                addressOf(BOB),
                                null,
                                CourtTime.ZERO,
                                0),
                        new Member(
                                BALL,
                                BALL,
                                Part.BALL,
                                Member.Standing.GUEST,
                                Colour.YELLOW,
                                Racket.REAL_CM,
                                addressOf(BALL),
                                null,
                                CourtTime.ZERO,
                                0));
        assertThat(roster.is(roster.members())).isTrue();
        assertThat(roster.is(List.of())).isFalse();
        assertThat(court.count(Counter.SEAT_TAKEN_BACK)).isZero();
    }

    @Test
    void playersShareNoColourButABallMayHaveAPlayers() {
        open(MATCH);

        join(ANN, new Join(Part.PERSON, "ann", Colour.TEAL, 68), 0);
        join(BOB, new Join(Part.BOT, "bob", Colour.TEAL, 68), 0);
        join(BALL, new Join(Part.BALL, "ball", Colour.TEAL, 68), 0);
        join(CAT, named("cat"), 0);

        assertThat(roster.members())
                .extracting(Member::colour)
                .containsExactly(Colour.TEAL, Colour.BROWN, Colour.TEAL, Colour.RED);
    }

    @Test
    void theSeventeenthPlayerFindsNoRoomButABallDoes() {
        open(MATCH);
        for (int player = 1; player <= Member.MAX_OF_A_KIND; player++) {
            assertThat(join(new Id(player), named("player " + player), 0)).isEqualTo(new Roster.Admission.Listed());
        }

        assertThat(join(new Id(17), named("late"), 0)).isEqualTo(new Roster.Admission.Full());
        assertThat(join(BALL, new Join(Part.BALL, "ball", null, 68), 0)).isEqualTo(new Roster.Admission.Listed());
        assertThat(roster.members()).hasSize(Member.MAX_OF_A_KIND + 1);
    }

    @Test
    void aSilentPlayersSeatIsKeptForAMinute() {
        open(MATCH, person(ANN), person(BOB));

        roster.fellSilent(person(ANN), Board.EMPTY);

        assertThat(keepHouse(0)).containsExactly(person(ANN).awayUntil(START.plus(60)), person(BOB));
        assertThat(roster.guests()).containsExactly(person(BOB));
        assertThat(roster.guestVoicedBy(ANN)).isNull();
        assertThat(keepHouse(59.999)).hasSize(2);
        assertThat(keepHouse(60)).containsExactly(person(BOB));
    }

    @Test
    void aPlayerWhoComesBackHasAWholeMinuteTheNextTime() {
        open(MATCH, away(person(ANN)));
        keepHouse(0);

        join(ANN, named("ann"), 50);
        assertThat(keepHouse(50)).containsExactly(person(ANN));
        roster.fellSilent(person(ANN), Board.EMPTY);
        keepHouse(55);

        assertThat(keepHouse(114)).containsExactly(person(ANN).awayUntil(START.plus(115)));
    }

    @Test
    void quittingGivesTheSeatUp() {
        open(MATCH, person(ANN), person(BOB));

        roster.quit(BOB, Board.EMPTY);
        roster.quit(CAT, Board.EMPTY);

        assertThat(keepHouse(0)).containsExactly(person(ANN));
    }

    @Test
    void aGuestThatMovesKeepsItsPlace() {
        open(MATCH, person(ANN), person(BOB));

        roster.moved(person(ANN), addressOf(RESTARTED));

        assertThat(roster.members())
                .containsExactly(
                        person(ANN).spokenForBy(ANN, Member.Standing.GUEST, addressOf(RESTARTED)), person(BOB));
    }

    @Test
    void aRestartedPlayerWaitsUntilTheOldOneHasLeftAndTakesBackTheSeat() {
        open(MATCH, person(ANN), person(BOB));
        join(ANN, named("ann"), 0);
        join(BOB, named("bob"), 0);

        assertThat(join(RESTARTED, named("ann"), 1)).isEqualTo(new Roster.Admission.Namesake(List.of(ANN)));
        roster.fellSilent(person(ANN), Board.EMPTY);

        assertThat(join(RESTARTED, named("ann"), 3)).isEqualTo(new Roster.Admission.Listed());
        assertThat(roster.members())
                .containsExactly(
                        person(ANN).spokenForBy(RESTARTED, Member.Standing.GUEST, addressOf(RESTARTED)), person(BOB));
        assertThat(court.count(Counter.SEAT_TAKEN_BACK)).isOne();
    }

    @Test
    void aNamesakeOfSomeoneWhoAnswersGetsASeatOfTheirOwn() {
        open(MATCH, person(ANN));
        join(ANN, named("ann"), 0);
        join(BOB, named("ann"), 1);

        court.hear(ANN, new Ask(Ask.Purpose.TIME, List.of(TERRAIN)), START.plus(1.05));

        assertThat(join(BOB, named("ann"), 1.1)).isEqualTo(new Roster.Admission.Listed());
        assertThat(roster.members()).extracting(Member::id).containsExactly(ANN, BOB);
    }

    @Test
    void aKeptSeatGoesToNeitherAnotherNameNorABotOfTheSameName() {
        open(MATCH, person(ANN));
        join(ANN, named("ann"), 0);
        roster.fellSilent(person(ANN), Board.EMPTY);

        join(BOB, named("bob"), 4);
        join(CAT, new Join(Part.BOT, "ann", null, 68), 4);

        assertThat(roster.members()).startsWith(away(person(ANN))).hasSize(3);
    }

    @Test
    void neitherBallsNorHouseBotsAreNamesakes() {
        open(MATCH, guest(BALL, Part.BALL), house(ANN, Part.BOT));
        court.hear(BALL, new Join(Part.BALL, "ball", null, 68), START);
        court.hear(ANN, new Join(Part.BOT, "bot", null, 68), START);

        join(SPARE_BALL, new Join(Part.BALL, "ball", null, 68), 1);
        join(BOB, new Join(Part.BOT, "bot", null, 68), 1);

        assertThat(roster.guests()).extracting(Member::id).containsExactly(BALL, SPARE_BALL, BOB);
    }

    @Test
    void anHeirKeepsTheBoardAndEverySeatAndSpeaksForTheHouseWithNewVoices() {
        Board board = ScriptedCourt.boardOf(
                new Opening(BALL, 1, START, new Start.Serve(List.of(ANN), List.of(BOB), ServiceBox.RIGHT, true)));
        court.open(
                MATCH,
                board,
                List.of(house(new Id(4), Part.BOT), adopted(BALL), person(ANN), person(BOB), away(person(CAT))));

        CourtState state = Roster.inherited(court.replica(), HEIR, ANN::equals, ids);

        assertThat(state)
                .extracting(
                        CourtState::charter,
                        CourtState::terrain,
                        CourtState::epoch,
                        CourtState::revision,
                        CourtState::board)
                .containsExactly(MATCH, HEIR, 1, 2, board);
        assertThat(state.roster().subList(0, 2))
                .noneMatch(member -> member.voice().equals(member.id()))
                .extracting(Member::id, Member::standing)
                .containsExactly(tuple(new Id(4), Member.Standing.HOUSE), tuple(BALL, Member.Standing.ADOPTED));
        assertThat(state.roster()).endsWith(at(ANN, null), person(BOB), away(person(CAT)));
    }

    @Test
    void anHeirLooksForTheOldHostsPeopleOnTheOldHostsMachine() {
        court.open(
                MATCH,
                Board.EMPTY,
                List.of(at(ANN, null), at(BOB, new Address(Address.LOOPBACK_IP, 6000)), person(CAT)));

        assertThat(Roster.inherited(court.replica(), HEIR, CAT::equals, ids).roster())
                .extracting(Member::address)
                .containsExactly(
                        addressOf(TERRAIN), new Address(addressOf(TERRAIN).ip(), 6000), null);
    }

    @Test
    void onAFullCourtANewcomerGetsTheSeatThatHasBeenKeptLongestAndNoBallsPlace() {
        var members = new ArrayList<>(List.of(away(guest(BALL, Part.BALL)), person(ANN), away(person(BOB))));
        for (int index = 2; index < Member.MAX_OF_A_KIND; index++) {
            members.add(person(new Id(30 + index)));
        }
        open(MATCH, members.toArray(Member[]::new));
        keepHouse(0);
        roster.fellSilent(person(ANN), Board.EMPTY);
        keepHouse(1);

        assertThat(join(RESTARTED, named("new"), 1)).isEqualTo(new Roster.Admission.Listed());

        assertThat(roster.members())
                .extracting(Member::id)
                .contains(BALL, ANN, RESTARTED)
                .doesNotContain(BOB);
    }

    @Test
    void onACourtFullOfBallsANewOneTakesThePlaceOfAnAdoptedOne() {
        var members = new ArrayList<>(List.of(guest(BALL, Part.BALL).spokenForBy(HEIR, Member.Standing.ADOPTED, null)));
        for (int index = 1; index < Member.MAX_OF_A_KIND; index++) {
            members.add(guest(new Id(30 + index), Part.BALL));
        }
        open(MATCH, members.toArray(Member[]::new));
        var ball = new Join(Part.BALL, "ball", null, Racket.REAL_CM);

        assertThat(join(RESTARTED, ball, 0)).isEqualTo(new Roster.Admission.Listed());
        assertThat(join(SPARE_BALL, ball, 0)).isEqualTo(new Roster.Admission.Full());
        assertThat(roster.members()).extracting(Member::id).contains(RESTARTED).doesNotContain(BALL);
    }

    @Test
    void whoeverComesBackToASeatThatANamesakeHasTakenGetsANewOne() {
        open(MATCH, person(ANN).spokenForBy(RESTARTED, Member.Standing.GUEST, addressOf(RESTARTED)));

        join(ANN, named("ann"), 1);
        court.hear(RESTARTED, named("ann"), START.plus(1.1));
        join(ANN, named("ann"), 1.2);

        assertThat(roster.members()).extracting(Member::voice).containsExactly(RESTARTED, ANN);
        assertThat(roster.members()).extracting(Member::id).doesNotHaveDuplicates();
    }

    private void open(CourtConfig config, Member... members) {
        roster = new Roster(court.open(config, Board.EMPTY, List.of(members)), court.replica(), court.gate(), ids);
    }

    private Roster.Admission join(Id voice, Join join, double seconds) {
        court.hear(voice, join, START.plus(seconds));
        return roster.admit(
                voice,
                ScriptedCourt.keyOf(voice.equals(RESTARTED) ? ANN : voice),
                join,
                addressOf(voice),
                START.plus(seconds));
    }

    private List<Member> keepHouse(double seconds) {
        roster.keepHouse(Board.EMPTY, player -> false, START.plus(seconds));
        return roster.members();
    }

    private static Join named(String name) {
        return new Join(Part.PERSON, name, null, Racket.REAL_CM);
    }

    private static Member at(Id id, Address address) {
        return person(id).spokenForBy(id, Member.Standing.GUEST, address);
    }
}
