package squash.sim.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Rules;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Why;

/** The match's referee with the format of doubles. */
class DoublesRefereeTest {
    private static final Setup.Match DOUBLES = Setup.doubles(11, 2, Setup.Bounce.LIVELY);
    private static final Id ANN = new Id(11);
    private static final Id BOB = new Id(12);
    private static final Id CAT = new Id(13);
    private static final Id DAN = new Id(14);
    private static final Id EVE = new Id(15);

    private final ScriptedMatch match = new ScriptedMatch(DOUBLES);

    @Test
    void eachHandOutPassesTheServeAlongTheOrder() {
        people(ANN, BOB, CAT, DAN);
        var servers = new ArrayList<Id>();
        for (int rally = 0; rally < 5; rally++) {
            Start.Serve serve = match.serve();
            servers.add(serve.server());
            assertThat(match.ralliesTo(serve.receiver()).remarks()).containsExactly(Call.Remark.HAND_OUT);
        }

        assertThat(servers).isIn(List.of(ANN, BOB, CAT, DAN, ANN), List.of(BOB, ANN, DAN, CAT, BOB));
    }

    @Test
    void aServerWhoWinsGoesOnFromTheOtherBoxToTheOtherReceiver() {
        people(ANN, BOB, CAT, DAN);
        Start.Serve first = match.serve();
        match.ralliesTo(first.server());
        Start.Serve second = match.serve();
        match.ralliesTo(first.server());

        assertThat(second.server()).isEqualTo(first.server());
        assertThat(second.box()).isEqualTo(first.box().other());
        assertThat(second.receiver()).isEqualTo(first.receiving().get(1));
        assertThat(match.serve().receiver()).isEqualTo(first.receiver());
        assertThat(Doubles.halfOf(match.board().seats(), first.receiver()))
                .isEqualTo(-first.box().side());
    }

    @Test
    void atTenAllTheNextPointWinsAndItsSideServesFirst() {
        people(ANN, BOB, CAT, DAN);
        for (int points = 0; points < 10; points++) {
            match.ralliesTo(ANN, BOB);
        }
        assertThat(match.lastCall().remarks()).contains(Call.Remark.GAME_BALL);
        assertThat(ScoreCall.of(DOUBLES, match.lastCall(), BOB).words()).isEqualTo("10-all");

        Call game = match.ralliesTo(DAN);

        assertThat(game.remarks()).containsExactly(Call.Remark.GAME);
        assertThat(game.score())
                .containsExactlyInAnyOrder(
                        new Seat(ANN, 10, 0, 1),
                        new Seat(CAT, 10, 0, 1),
                        new Seat(BOB, 11, 1, 2),
                        new Seat(DAN, 11, 1, 2));
        assertThat(match.serve().server()).isEqualTo(BOB);
        match.ralliesTo(ANN);
        assertThat(match.serve().server()).isEqualTo(ANN);
    }

    @Test
    void theServeIsTheReceiversAndAnyLaterBallIsEitherPartners() {
        people(ANN, BOB, CAT, DAN);
        Start.Serve serve = match.serve();
        Rally served = match.serveSoThatWins(serve.server());
        Rules rules = RuleSets.of(DOUBLES);
        var back = new Stroke(
                2,
                served.stroke().at().plus(1),
                serve.receiver(),
                serve.toss(),
                Hit.ofRacket(Vec3.UP, 1),
                new Vec3(0, 6, -22));
        Rally returned = served.then(Flight.of(rules.court(), back));

        assertThat(match.seated())
                .filteredOn(player -> rules.turn(match.board(), served, player).isPresent())
                .containsExactly(serve.receiver());
        assertThat(match.seated())
                .filteredOn(
                        player -> rules.turn(match.board(), returned, player).isPresent())
                .containsExactlyInAnyOrder(serve.server(), serve.serving().get(1));
    }

    @Test
    void itIsALetIfEitherLoserWentUnheard() {
        people(ANN, BOB, CAT, DAN);
        for (Id loser : List.of(BOB, DAN)) {
            match.show(match.serveSoThatWins(ANN), 0, loser);
            assertThat(match.lastCall().verdict().why()).isEqualTo(Why.LET);
        }
        match.show(match.serveSoThatWins(ANN), 0, CAT);
        assertThat(match.lastCall().verdict().winner()).isIn(ANN, CAT);
    }

    @Test
    void aPersonTakesABotsSeatAndScoreOnceTheRallyIsOver() {
        people(ANN);
        houseBots();
        match.ralliesTo(ANN, ANN);
        Rally rally = match.serveSoThatWins(ANN);
        people(BOB);
        match.show(rally, -0.1);
        assertThat(match.seated()).doesNotContain(BOB);

        match.show(rally, 0);

        assertThat(match.board().seats()).contains(new Seat(ANN, 3, 0, 1), new Seat(BOB, 0, 0, 2));
        match.leave(ANN);
        match.serve();
        assertThat(Seat.sides(match.board().seats()).get(0)).hasSize(2).allMatch(seat -> seat.points() == 3);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void noBotChangesSidesWhenAPersonComes(int annsSide) {
        people(ANN);
        houseBots();
        match.wish(ANN, new Wishes(false, false, false, false, null, annsSide, null));
        match.pass(1);
        match.wish(ANN, Wishes.READY);
        match.ralliesTo(ANN);
        List<Seat> before = match.board().seats();

        people(BOB);
        match.pass(1);

        assertThat(match.board().seats())
                .filteredOn(seat -> !before.contains(seat))
                .containsExactly(new Seat(BOB, 0, 0, 3 - annsSide));
    }

    @Test
    void onlyAPersonWhoIsAloneWithBotsCanPause() {
        people(ANN);
        houseBots();
        match.ralliesTo(ANN);
        match.wish(ANN, new Wishes(true, false, true, false, null, 0, null));
        match.pass(1);
        assertThat(match.board().phase()).isEqualTo(Board.Phase.PAUSED);

        people(BOB);
        match.pass(1);
        assertThat(match.board().phase()).isEqualTo(Board.Phase.PLAY);
    }

    @Test
    void aPersonChangesSidesWithABotBeforeTheMatchAndNotDuringIt() {
        people(ANN, BOB);
        houseBots();
        match.wish(BOB, new Wishes(false, false, false, false, null, 1, null));
        match.pass(1);
        assertThat(Seat.together(match.board().seats(), ANN, BOB)).isTrue();

        match.wish(BOB, Wishes.READY);
        match.serve();
        match.wish(BOB, new Wishes(true, false, false, false, null, 2, null));
        match.ralliesTo(ANN, ANN);
        assertThat(Seat.together(match.board().seats(), ANN, BOB)).isTrue();
    }

    @Test
    void twoPeopleChangeSidesOnlyIfBothAsk() {
        people(ANN, BOB, CAT, DAN);
        match.wish(ANN, new Wishes(false, false, false, false, null, 2, null));
        match.pass(1);
        assertThat(Seat.together(match.board().seats(), ANN, CAT)).isTrue();

        match.wish(DAN, new Wishes(false, false, false, false, null, 1, null));
        match.pass(1);
        assertThat(Seat.together(match.board().seats(), ANN, BOB)).isTrue();
        assertThat(Seat.together(match.board().seats(), CAT, DAN)).isTrue();
    }

    @Test
    void theWinnersStayOnTogetherAndWhoeverWaitsComesIn() {
        people(ANN, BOB, CAT, DAN, EVE);
        for (int points = 0; points < 11; points++) {
            match.ralliesTo(ANN);
        }
        assertThat(match.board().wins()).containsOnlyKeys(ANN, CAT);

        match.serve();

        assertThat(match.seated()).containsExactlyInAnyOrder(ANN, CAT, BOB, EVE);
        assertThat(Seat.together(match.board().seats(), ANN, CAT)).isTrue();
        assertThat(match.board().line()).containsExactly(DAN);
        assertThat(match.board().seats()).allMatch(seat -> seat.points() + seat.games() == 0);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void whoeverComesGoesOrChangesTheBoardStaysSound(long seed) {
        var random = new SplittableRandom(seed);
        for (int step = 0; step < 300; step++) {
            var id = new Id(11 + random.nextInt(8));
            match.leave(id);
            if (random.nextInt(4) > 0) {
                match.join(id, RosterPlayer.Kind.values()[id.value() % 3]);
                match.wish(
                        id,
                        new Wishes(
                                random.nextInt(4) > 0,
                                random.nextInt(8) == 0,
                                false,
                                false,
                                null,
                                random.nextInt(3),
                                null));
            }
            match.pass(random.nextDouble(0.1, 1));
            assertThat(match.board()).matches(RuleSets.of(DOUBLES)::isSound);
        }
    }

    private void people(Id... ids) {
        Stream.of(ids).forEach(id -> match.join(id, RosterPlayer.Kind.PERSON));
    }

    private void houseBots() {
        IntStream.range(21, 24).forEach(id -> match.join(new Id(id), RosterPlayer.Kind.HOUSE_BOT));
    }
}
