package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static squash.net.simulation.SimulatedLan.WINDOWS_TICK_SECONDS;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import squash.net.protocol.CourtEvent;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Size;
import squash.sim.player.Strike;
import squash.sim.rules.Why;

/** Timers that tick every 15.6 ms, as those of Windows do. A quarter of the schedules have them too. */
final class CoarseTimerTest {
    @Test
    void aStrikeKeepsItsInstantAndIsToldATickLateAtWorst() {
        var lan = SimulatedLan.seeded(2).ticking(WINDOWS_TICK_SECONDS);
        var promises = new Promises(lan);
        lan.withGame(Plans.MATCH, "ann", "bob").run(3);
        var told = new HashSet<Strike>();
        var lateSeconds = new DoubleSummaryStatistics();
        // A foreseen strike's report is dated at the contact, so the sender's clock is read off its report before.
        var before = new HashMap<Station, SimulatedLan.Sent>();
        lan.tap(sent -> {
            if (sent.packet().message() instanceof PlayerReport report) {
                SimulatedLan.Sent last = Objects.requireNonNullElse(before.get(sent.by()), sent);
                CourtTime now = last.packet().header().time().plus(sent.at() - last.at());
                List<Strike> news = report.strikes().stream().filter(told::add).toList();
                news.forEach(strike -> lateSeconds.accept(now.secondsSince(strike.at())));
                before.put(sent.by(), news.isEmpty() ? sent : last);
            }
        });
        var sent = lan.capture();

        lan.runCalls("ann", 8);

        promises.checkTheHistory();
        assertThat(lateSeconds.getCount()).isGreaterThan(20);
        assertThat(lateSeconds.getMax()).isBetween(0.7 * WINDOWS_TICK_SECONDS, WINDOWS_TICK_SECONDS + 0.001);
        assertThat(lan.station("ann").calls()).noneMatch(call -> call.verdict().why() == Why.LET);
        assertThat(sent).noneMatch(SimulatedLan.Sent::isCopy);
        assertThat(lan.stations)
                .allMatch(station -> station.all(CourtEvent.Left.class).isEmpty()
                        && station.all(CourtEvent.Takeover.class).isEmpty());
    }

    @Test
    void eightPlayersSendAboutAsMuchAndSeeEachOtherAsWell() {
        var exact = new Traffic(1, new Size(20, 30, 12), 1, 0, 8).measure(2, 10);
        var coarse = new Traffic(1, new Size(20, 30, 12), 1, 0, 8);
        coarse.lan.ticking(WINDOWS_TICK_SECONDS);
        coarse.measure(2, 10);

        assertThat(coarse.total()).isLessThan(1.15 * exact.total());
        assertThat(coarse.p99Metres()).isLessThan(0.01);
        assertThat(coarse.kilobytesASecond).doesNotContainKey("unicast");
    }
}
