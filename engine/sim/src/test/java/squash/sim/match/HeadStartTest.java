package squash.sim.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.court.Id;
import squash.sim.rules.Call;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** The arithmetic of a handicap, and how a referee applies it. */
final class HeadStartTest {
    private static final Setup.Match TO_ELEVEN =
            Setup.match(11, 2, Setup.Bounce.LIVELY).withHandicap(true);
    private static final Id NORTH = new Id(1);
    private static final Id SOUTH = new Id(2);
    private static final Id EAST = new Id(3);
    private static final Id WEST = new Id(4);

    @ParameterizedTest
    @CsvSource({"0, 10", "3, 7", "6, 5", "9, 2", "10, 1", "11, 0"})
    void theLoserOfAFirstGameStartsUpByAboutTheMargin(int won, int start) {
        assertThat(HeadStart.points(TO_ELEVEN, won, 11)).isCloseTo(start, Offset.offset(1));
        assertThat(HeadStart.points(TO_ELEVEN, 11, won)).isZero();
    }

    @Property(tries = 300, seed = "1")
    void aStartWinsNoGameAndGrowsWithTheMargin(
            @ForAll @IntRange(min = 1, max = Setup.MAX_POINTS) int points,
            @ForAll boolean doubles,
            @ForAll @IntRange(max = 99) int won,
            @ForAll @IntRange(min = 1, max = 99) int margin) {
        Setup.Match setup =
                doubles ? Setup.doubles(points, 2, Setup.Bounce.PRO) : Setup.match(points, 2, Setup.Bounce.PRO);
        int most = Math.max(points, setup.lead()) - 1;

        assertThat(HeadStart.points(setup, won, won + margin))
                .isBetween(Math.min(1, most), most)
                .isLessThanOrEqualTo(HeadStart.points(setup, won, won + margin + 1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.2, 0.3, 0.4})
    void theWeakerWinsNearlyHalfOfTheGamesFromTheThird(double shareOfRallies) {
        var random = new SplittableRandom(1);
        int evenings = 400;
        int wins = 0;
        for (int evening = 0; evening < evenings; evening++) {
            var rivalries = new Rivalries(List.of());
            for (int game = 1; game <= 5; game++) {
                List<Seat> score = play(rivalries, shareOfRallies, random);
                rivalries = rivalries.afterGame(score);
                wins += game >= 3 ? score.get(0).games() : 0;
            }
        }
        assertThat(wins / (3.0 * evenings)).isBetween(0.35, 0.55);
    }

    @Test
    void pointsThatWereGivenAreNoRallies() {
        var match = singles(5, 3);
        match.ralliesTo(NORTH, NORTH, NORTH, NORTH, NORTH);
        assertThat(match.board().startingAhead()).containsExactly(new Seat(SOUTH, 4, 0, 2, 4));

        Call game = match.ralliesTo(NORTH, NORTH, NORTH, SOUTH);

        assertThat(game.score()).containsExactly(new Seat(NORTH, 3, 1, 1), new Seat(SOUTH, 5, 1, 2, 4));
        assertThat(match.board().startingAhead()).containsExactly(new Seat(SOUTH, 4, 1, 2, 4));
    }

    @Test
    void aRematchGoesOnFromTheMarginsAndAnotherPairStartsLevel() {
        var match = singles(3, 1);
        match.join(EAST, RosterPlayer.Kind.PERSON);
        match.ralliesTo(NORTH, NORTH, NORTH);
        match.serve();
        assertThat(match.seated()).containsExactly(NORTH, EAST);
        assertThat(match.board().startingAhead()).isEmpty();

        match.ralliesTo(NORTH, NORTH, NORTH);
        match.serve();
        assertThat(match.board().startingAhead()).containsExactly(new Seat(SOUTH, 2, 0, 2, 2));

        match.leave(EAST);
        match.pass(1);
        assertThat(match.board().rivalries())
                .singleElement()
                .matches(left -> left.isBetween(Set.of(NORTH), Set.of(SOUTH)));
    }

    @Test
    void partnersShareTheirStartAndASubstituteKeepsIt() {
        var match = new ScriptedMatch(Setup.doubles(3, 2, Setup.Bounce.LIVELY).withHandicap(true));
        List.of(NORTH, SOUTH, EAST, WEST).forEach(player -> match.join(player, RosterPlayer.Kind.PERSON));
        match.ralliesTo(NORTH, NORTH, NORTH);
        assertThat(match.board().startingAhead()).extracting(Seat::player).containsExactlyInAnyOrder(SOUTH, WEST);

        Id substitute = match.join(new Id(5), RosterPlayer.Kind.HOUSE_BOT);
        match.leave(WEST);
        match.serve();

        assertThat(match.board().seatOf(substitute)).contains(new Seat(substitute, 2, 0, 2, 2));
    }

    @Test
    void withoutAHandicapEveryGameStartsLevel() {
        var match = new ScriptedMatch(2, 2);
        List.of(NORTH, SOUTH).forEach(player -> match.join(player, RosterPlayer.Kind.PERSON));

        match.ralliesTo(NORTH, NORTH);

        assertThat(match.board().seats()).containsExactly(new Seat(NORTH, 0, 1, 1), new Seat(SOUTH, 0, 0, 2));
    }

    private static ScriptedMatch singles(int points, int games) {
        var match = new ScriptedMatch(
                Setup.match(points, games, Setup.Bounce.LIVELY).withHandicap(true));
        List.of(NORTH, SOUTH).forEach(player -> match.join(player, RosterPlayer.Kind.PERSON));
        return match;
    }

    /** One game, whose rallies north wins with this chance. */
    private static List<Seat> play(Rivalries rivalries, double chance, SplittableRandom random) {
        List<Seat> score = rivalries.start(TO_ELEVEN, List.of(new Seat(NORTH, 0, 0, 1), new Seat(SOUTH, 0, 0, 2)));
        while (score.stream().allMatch(seat -> seat.games() == 0)) {
            score = new Scoring(TO_ELEVEN, score, false).afterRallyTo(random.nextDouble() < chance ? NORTH : SOUTH);
        }
        return score;
    }
}
