package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Plan;
import squash.net.protocol.events.Statistician;
import squash.net.wire.message.Part;
import squash.sim.court.Id;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

class StatisticsTest {
    private static final Setup.Match SHORT = Setup.match(2, 2, Setup.Bounce.PRO);

    private final List<MatchStats> matches = new ArrayList<>();
    private final Statistician statistician = new Statistician(matches::add);

    @Test
    void aWholeMatchAddsUpToItsEventsAndIsTheSameForAPlayerAndAWatcher() {
        var lan = watched(1, SHORT);
        var anns = new ArrayList<MatchStats>();
        lan.start("ann", Plans.bot("ann", 1)).follower = new Statistician(anns::add);
        lan.run(2);
        lan.join("bob", Plans.bot("bob", 2));
        lan.runUntil("the match is over", 900, () -> !matches.isEmpty() && !anns.isEmpty());

        MatchStats match = matches.get(0);
        List<Call> calls = lan.station("watcher").calls();
        List<CourtEvent.Struck> strikes = lan.station("watcher").all(CourtEvent.Struck.class).stream()
                .filter(struck -> struck.rally() > 0)
                .toList();
        assertThat(match.complete()).isTrue();
        assertThat(match.isWalkover()).isFalse();
        assertThat(match.rallies()).isEqualTo(calls.size());
        assertThat(match.longest())
                .isEqualTo(strikes.stream()
                        .mapToInt(struck -> struck.stroke().number())
                        .max()
                        .orElseThrow());
        assertThat(match.gamesOf(match.winningSide())).isEqualTo(2);
        assertThat(match.games()).hasSize(match.gamesOf(1) + match.gamesOf(2));
        assertThat(match.players()).extracting(PlayerStats::name).containsExactly("ann", "bob");
        for (PlayerStats player : match.players()) {
            PlayerStats other = match.side(Seat.otherSide(player.side())).get(0);
            List<Double> speeds = strikes.stream()
                    .filter(struck -> struck.stroke().by().equals(player.id()))
                    .map(struck -> struck.stroke().velocity().length())
                    .toList();
            assertThat(calls)
                    .filteredOn(call -> player.id().equals(call.verdict().winner()))
                    .hasSize(player.points());
            assertThat(player.winners() + other.errors()).isEqualTo(player.points());
            assertThat(speeds).hasSize(player.strikes());
            assertThat(player.fastest()).isEqualTo(Collections.max(speeds));
            assertThat(player.landings()).hasSizeBetween(1, player.strikes());
            assertThat(player.landings())
                    .filteredOn(PlayerStats.Landing::winner)
                    .hasSize(player.winners());
        }
        assertThat(anns.get(0))
                .usingRecursiveComparison()
                .ignoringFields("players.distance", "players.onT")
                .isEqualTo(match);
    }

    @ParameterizedTest
    @CsvSource({"BOT, CHANGE, 0", "PERSON, CHANGE, 0.3", "BOT, PERIODIC, 0.1"})
    void movementIsWithinFivePercentOfTheTruth(Part part, Plan.Updates style, double loss) {
        var error = new StatisticsError().watch(1, part, style, loss, 4);

        assertThat(error.distance().getMax()).isLessThan(0.05);
        assertThat(error.onT().getMax()).isLessThan(0.05);
    }

    @Test
    void aWatcherWhoComesLateHasTheResultAndSaysThatItSawAPart() {
        var lan = SimulatedLan.seeded(2).withGame(SHORT, "ann", "bob");
        lan.runCalls("ann", 1);
        lan.start("watcher", Plans.watcher()).follower = statistician;
        lan.runUntil("the match is over", 900, () -> !matches.isEmpty());

        assertThat(matches.get(0).isFinished()).isTrue();
        assertThat(matches.get(0).complete()).isFalse();
        assertThat(matches.get(0).rallies())
                .isEqualTo(lan.station("watcher").calls().size());
    }

    @Test
    void aMatchThatIsGivenUpIsNotMixedWithTheNext() {
        var lan = watched(3, Plans.MATCH);
        lan.join("ann", Plans.bot("ann", 1));
        lan.join("bob", Plans.bot("bob", 1));
        lan.runCalls("watcher", 2);
        lan.quit("bob");
        lan.join("cy", Plans.bot("cy", 1));
        lan.runCalls("watcher", 3);
        statistician.finish();

        assertThat(matches)
                .map(match -> match.namesOf(1) + " " + match.namesOf(2))
                .containsExactly("ann bob", "ann cy");
        assertThat(matches).noneMatch(match -> match.isFinished() || match.complete());
        assertThat(matches).extracting(MatchStats::walkoverTo).containsExactly(1, 0);
    }

    @Test
    void doublesKeepsItsSidesThroughASubstituteAndKnowsTheHouseLevel() {
        var lan = SimulatedLan.seeded(4);
        lan.join("terrain", Plans.terrain(Setup.doubles(3, 1, Setup.Bounce.PRO), 4, 1));
        lan.start("watcher", Plans.watcher()).follower = statistician;
        lan.runCalls("terrain", 1);
        Id ann = lan.join("ann", Plans.bot("ann", 1)).id();
        lan.runUntil("the match is over", 900, () -> !matches.isEmpty());

        MatchStats match = matches.get(0);
        assertThat(match.isFinished()).isTrue();
        assertThat(match.players()).hasSize(5).filteredOn(PlayerStats::replaced).hasSize(1);
        assertThat(match.players())
                .allMatch(player -> player.level() == (player.id().equals(ann) ? 0 : 3));
        assertThat(match.side(match.winningSide()))
                .extracting(PlayerStats::points)
                .containsExactly(3, 3);
    }

    private SimulatedLan watched(long seed, Setup setup) {
        var lan = SimulatedLan.seeded(seed).withGame(setup);
        lan.start("watcher", Plans.watcher()).follower = statistician;
        lan.run(2);
        return lan;
    }
}
