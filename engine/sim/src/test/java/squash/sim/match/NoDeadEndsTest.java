package squash.sim.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static squash.sim.rules.Practice.ANN;
import static squash.sim.rules.Practice.BOB;
import static squash.sim.rules.RosterPlayer.Kind.BOT;
import static squash.sim.rules.RosterPlayer.Kind.HOUSE_BOT;
import static squash.sim.rules.RosterPlayer.Kind.PERSON;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import squash.sim.court.Id;
import squash.sim.player.Wishes;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** Nobody who has gone, or gone quiet, holds up the others. */
class NoDeadEndsTest {
    private static final Id CAT = new Id(3);
    private static final Id DAN = new Id(4);
    private static final Id EVE = new Id(5);

    private final ScriptedMatch match = new ScriptedMatch(11, 2);

    @Test
    void whoeverIsNotReadyForThirtySecondsWhileOthersWaitGoesToTheEndOfTheLine() {
        match.join(ANN, PERSON);
        match.wish(match.join(BOB, PERSON), Wishes.NONE);
        match.pass(40);
        assertThat(Optional.ofNullable(match.board().readyBy())).isEmpty();

        match.join(CAT, PERSON);
        match.join(DAN, PERSON);
        match.pass(29.5);
        assertThat(match.seated()).containsExactly(ANN, BOB);
        assertThat(Optional.ofNullable(match.board().readyBy()).orElseThrow().seconds())
                .isBetween(70.0, 70.3);
        assertThat(match.opening().orElseThrow().at().seconds()).isGreaterThan(64);

        match.pass(1);
        assertThat(match.seated()).containsExactly(ANN, CAT);
        assertThat(match.board().line()).containsExactly(DAN, BOB);
        assertThat(match.board().wins()).isEmpty();
    }

    @Test
    void theClockStopsWhenTheLineEmptiesAndTheKnockUpGoesOn() {
        List.of(ANN, BOB, CAT).forEach(player -> match.wish(match.join(player, PERSON), Wishes.NONE));
        match.pass(5);
        match.leave(CAT);
        match.pass(8);

        assertThat(Optional.ofNullable(match.board().readyBy())).isEmpty();
        assertThat(match.opening().orElseThrow().at().seconds()).isGreaterThan(8);
        match.pass(30);
        assertThat(match.seated()).containsExactly(ANN, BOB);
    }

    /** Holding the key for a fresh ball opens one every second, right up to the limit. */
    @Test
    void freshBallsDoNotPutTheClockBack() {
        match.join(ANN, BOT);
        match.wish(match.join(BOB, PERSON), new Wishes(false, false, true, true, null, 0, null));
        match.join(CAT, PERSON);

        match.pass(30.5);

        assertThat(match.seated()).containsExactly(ANN, CAT);
    }

    @Test
    void whoeverIsLeftWinsAndAHouseBotThatGivesWayLosesNothing() {
        match.join(ANN, PERSON);
        match.join(EVE, HOUSE_BOT);
        match.ralliesTo(ANN);
        match.join(BOB, PERSON);
        match.pass(3);
        match.ralliesTo(BOB);
        assertThat(match.board().wins()).isEmpty();

        match.leave(BOB);
        match.pass(1);

        assertThat(match.board().wins()).containsOnly(entry(ANN, 1));
    }

    @Test
    void aDoublesMatchIsWonOnlyWhenNobodyCanTakeTheSeat() {
        var doubles = new ScriptedMatch(Setup.doubles(11, 2, Setup.Bounce.LIVELY));
        List.of(ANN, BOB, CAT, DAN, EVE).forEach(player -> doubles.join(player, PERSON));
        doubles.ralliesTo(ANN);
        doubles.leave(ANN);
        doubles.pass(1);
        assertThat(doubles.board().wins()).isEmpty();

        List<Seat> seats = doubles.board().seats();
        doubles.leave(EVE);
        doubles.pass(1);

        assertThat(doubles.board().wins().keySet()).hasSize(2).noneMatch(winner -> Seat.together(seats, EVE, winner));
    }
}
