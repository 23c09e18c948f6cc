package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Timing;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.Size;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** With many balls in play less is repeated, and the promises hold all the same. */
final class CrowdedCourtTest {
    private static final int BALLS = 10;
    private static final int SECONDS = 5;

    /** In this seed the dead ball is struck just as it falls silent, so that its heir has old strokes to tell. */
    @Test
    void saysLessAndSurvivesLossAndTheDeathsOfABallAndOfTheTerrain() {
        var lan = SimulatedLan.seeded(2);
        var promises = new Promises(lan);
        lan.join("terrain", Plans.terrain(Setup.arcade(6, new Size(20, 30, 12)), 0, 0));
        IntStream.range(0, BALLS).forEach(ball -> lan.join("ball " + ball, Plans.ball()));
        IntStream.range(0, 8).forEach(bot -> lan.join("bot " + bot, Plans.bot("bot " + bot)));
        Station anchor = lan.station("bot 0");
        lan.runUntil(
                "all balls are in play", 200, () -> anchor.court().rallies().size() == BALLS);

        List<SimulatedLan.Sent> sent = lan.capture();
        int before = anchor.all(CourtEvent.Struck.class).size();
        promises.run(SECONDS);
        int strikes = anchor.all(CourtEvent.Struck.class).size() - before;
        long tellings = sent.stream()
                .mapToLong(one -> one.packet().message() instanceof PlayerReport report
                        ? report.strikes().size()
                        : 0)
                .sum();
        long routine = sent.stream()
                .filter(one -> one.packet().message() instanceof CourtReport report
                        && report.occasion() instanceof CourtReport.Routine)
                .count();
        assertThat(strikes).isGreaterThan(10);
        assertThat(tellings).isLessThan(4L * strikes);
        assertThat(routine).isLessThanOrEqualTo(Math.round(SECONDS / Timing.TERRAIN_BEAT) + 1);

        lan.conditions.loss = 0.2;
        lan.crash("ball 3");
        promises.run(5);
        int points = pointsOn(anchor);
        lan.crash("terrain");
        promises.run(5);
        lan.conditions.clear();
        promises.run(2);

        promises.checkTheHistory();
        assertThat(pointsOn(anchor)).isGreaterThan(points);
        assertThat(lan.running())
                .allMatch(station -> station.all(CourtEvent.Gap.class).isEmpty());
    }

    private static int pointsOn(Station station) {
        return station.court().board().seats().stream().mapToInt(Seat::points).sum();
    }
}
