package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.events.Statistician;
import squash.sim.match.MatchStats;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** Everyone is told of a head start before its game, and the margins outlive the terrain. */
final class HandicapTest {
    @Test
    void aHeadStartIsToldToAllAndSurvivesATakeover() {
        var lan = SimulatedLan.seeded(2).losing(0.1);
        lan.join("terrain", Plans.terrain(Setup.match(4, 1, Setup.Bounce.PRO).withHandicap(true), 0, 1));
        Station strong = lan.join("strong", Plans.bot("strong", 5));
        Station weak = lan.join("weak", Plans.bot("weak", 1));
        var matches = new ArrayList<MatchStats>();
        var statistician = new Statistician(matches::add);
        weak.events.forEach(statistician);
        weak.follower = statistician;
        lan.runUntil("a match", 600, () -> matches.size() == 1);

        lan.crash("terrain");
        lan.runUntil("the rematch", 600, () -> matches.size() == 2);

        CourtEvent.Handicap told = weak.all(CourtEvent.Handicap.class).get(0);
        Seat ahead = Seat.withAHeadStart(told.score()).get(0);
        assertThat(ahead.player()).isEqualTo(weak.id());
        assertThat(strong.all(CourtEvent.Handicap.class).get(0).score()).isEqualTo(told.score());
        assertThat(weak.events.subList(0, weak.events.indexOf(told)))
                .filteredOn(event -> event instanceof CourtEvent.Called
                        || event instanceof CourtEvent.Struck struck && struck.rally() > 0)
                .last()
                .matches(event -> event instanceof CourtEvent.Called last
                        && last.call().remarks().contains(Call.Remark.MATCH));
        assertThat(matches).extracting(MatchStats::hadAHandicap).containsExactly(false, true);
        assertThat(matches).allMatch(MatchStats::complete);
        assertThat(matches.get(1).headStarts().get(0).of(ahead.side())).isEqualTo(ahead.headStart());
    }
}
