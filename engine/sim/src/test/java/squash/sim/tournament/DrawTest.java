package squash.sim.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import squash.sim.bot.BotStyle;
import squash.sim.rules.Setup;

/** The draw and the ranking, for every size of tournament. */
final class DrawTest {
    @Property(seed = "1", tries = 60)
    void anyTournamentEndsWithEachMatchPlayedOnce(
            @ForAll TournamentSetup.Format format, @ForAll @IntRange(min = 3, max = 16) int size, @ForAll int seed) {
        var random = new Random(seed);
        Tournament tournament = started(format, size, seed);
        assertThat(Draw.of(tournament).due())
                .as("the matches on at first")
                .hasSize(format == TournamentSetup.Format.ROUND_ROBIN ? size / 2 : firstKnockoutMatches(size));
        var news = new NewResults();
        var told = new ArrayList<Fixture>();
        while (!tournament.isOver()) {
            Draw draw = Draw.of(tournament);
            List<Fixture> due = draw.due();
            assertThat(due.stream().flatMap(fixture -> fixture.players().stream()))
                    .doesNotHaveDuplicates();
            assertThat(tournament.names()).allMatch(name -> draw.awaitedBy(name)
                    .filter(other -> other.has(name) || !other.isAhead())
                    .isEmpty());
            tournament = tournament.with(
                    due.get(random.nextInt(due.size())), Score.walkoverTo(random.nextBoolean(), tournament.terms()));
            told.addAll(news.newResults(Draw.of(tournament)));
        }

        Draw draw = Draw.of(tournament);
        assertThat(told.stream().map(fixture -> Set.copyOf(fixture.players())))
                .doesNotHaveDuplicates()
                .hasSize(format == TournamentSetup.Format.KNOCKOUT ? size - 1 : size * (size - 1) / 2);
        List<String> standings = news.newStandings(draw).orElseThrow();
        assertThat(standings).containsExactlyInAnyOrderElementsOf(tournament.names());
        assertThat(news.newStandings(draw)).isEmpty();
        if (format == TournamentSetup.Format.KNOCKOUT) {
            Fixture last = told.get(told.size() - 1);
            assertThat(standings).startsWith(last.winner(), last.opponentOf(last.winner()));
        }
    }

    @Test
    void ofTwoWhoAreLevelTheWinnerOfTheirMatchGoesFirst() {
        assertThat(ranking(4, "2>1 2-1 20", "2>3 2-1 20", "4>2 2-0 0", "1>3 2-0 0", "1>4 2-0 0", "3>4 2-1 20"))
                .containsExactly(2, 1, 3, 4);
    }

    @Test
    void threeWhoAreLevelGoByGamesAndThenPoints() {
        assertThat(ranking(3, "3>1 2-0 20", "1>2 2-1 0", "2>3 2-1 20")).containsExactly(3, 2, 1);
        assertThat(ranking(3, "1>2 2-0 20", "2>3 2-0 5", "3>1 2-0 10")).containsExactly(2, 3, 1);
    }

    @Test
    void aResultFromAnotherCopyCountsOnlyIfItIsBetweenTheSameTwo() {
        Tournament start = started(TournamentSetup.Format.KNOCKOUT, 4, 1);
        List<Fixture> semis = Draw.of(start).due();
        var win = new Score(2, 0, 22, 9, false);
        Tournament other = start.with(semis.get(0), win).with(semis.get(1), win);
        other = other.with(Draw.of(other).due().get(0), win);
        Tournament own = start.with(semis.get(0), Score.walkoverTo(false, start.terms()));

        assertThat(start.withResultsOf(other)).isEqualTo(other);
        assertThat(start.withResultsOf(own)).isEqualTo(own);
        assertThat(other.without(Set.of(0))).isEqualTo(start.with(semis.get(1), win));
        assertThat(own.mark())
                .isNotEqualTo(start.with(semis.get(0), win).mark())
                .isNotEqualTo(start.mark());
        assertThat(own.withResultsOf(other)).isEqualTo(own.with(semis.get(1), win));
    }

    /** Those of the first round, and those of the second between two who had a bye. */
    private static int firstKnockoutMatches(int size) {
        int half = Integer.highestOneBit(size - 1);
        int played = size - half;
        return played + Math.max(0, half / 2 - played);
    }

    /** Each result is the winner and the loser, the games, and the loser's points against 22. */
    private static List<Integer> ranking(int size, String... results) {
        Tournament tournament = started(TournamentSetup.Format.ROUND_ROBIN, size, 1);
        for (String result : results) {
            int[] numbers =
                    Stream.of(result.split("\\D")).mapToInt(Integer::parseInt).toArray();
            Fixture fixture = Draw.of(tournament).fixtures().stream()
                    .filter(one -> one.has("Bot " + numbers[0]) && one.has("Bot " + numbers[1]))
                    .findFirst()
                    .orElseThrow();
            tournament = tournament.with(
                    fixture,
                    fixture.first().equals("Bot " + numbers[0])
                            ? new Score(numbers[2], numbers[3], 22, numbers[4], false)
                            : new Score(numbers[3], numbers[2], numbers[4], 22, false));
        }
        return Standing.tableOf(Draw.of(tournament)).stream()
                .map(line -> Integer.parseInt(line.name().substring(4)))
                .toList();
    }

    private static Tournament started(TournamentSetup.Format format, int size, int seed) {
        return Tournament.open(
                        new TournamentSetup(
                                "cup",
                                format,
                                size,
                                11,
                                2,
                                3,
                                BotStyle.ALL_ROUNDER,
                                seed,
                                Setup.Bounce.LIVELY,
                                false,
                                false),
                        size)
                .start();
    }
}
