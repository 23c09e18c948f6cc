package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.protocol.CourtEvent;
import squash.net.wire.message.MeetingReport;
import squash.sim.court.Vec3;
import squash.sim.judge.Meeting;

/** Balls that meet, each in a process of its own. */
final class CollisionTest {
    private static SimulatedLan court(long seed) {
        var lan = SimulatedLan.seeded(seed).withGame(Plans.COLLIDING, "ann", "bob");
        lan.join("second ball", Plans.ball());
        lan.join("third ball", Plans.ball());
        lan.join("watcher", Plans.watcher());
        return lan;
    }

    private static List<CourtEvent.Collided> meetings(SimulatedLan lan, String at) {
        return lan.station(at).all(CourtEvent.Collided.class);
    }

    @Test
    void everyoneTellsTheSameElasticMeetingsOnAPoorNetwork() {
        var lan = court(1);
        var promises = new Promises(lan);
        lan.losing(0.2).delaying(0.03, 0.02);

        lan.runUntil("balls meet", 120, () -> meetings(lan, "watcher").size() >= 6);
        lan.run(2);

        List<CourtEvent.Collided> told = meetings(lan, "watcher").subList(0, 6);
        assertThat(lan.stations).allSatisfy(station -> {
            assertThat(station.all(CourtEvent.Collided.class)).containsAll(told);
            assertThat(station.all(CourtEvent.Gap.class)).isEmpty();
        });
        assertThat(told).allSatisfy(meeting -> {
            Vec3 gained = meeting.velocity().get(0).minus(meeting.before().get(0));
            Vec3 lost = meeting.before().get(1).minus(meeting.velocity().get(1));
            assertThat(gained.distanceTo(lost)).isLessThan(1e-4);
            assertThat(gained.unit().dot(meeting.normal())).isCloseTo(-1, within(1e-4));
            assertThat(energy(meeting.velocity())).isCloseTo(energy(meeting.before()), within(1e-3));
        });
        promises.checkTheHistory();
    }

    /** The victim goes when the terrain has decided a meeting, and before any ball has made it final. */
    @ParameterizedTest
    @CsvSource({"terrain, true", "terrain, false", "ball, true", "ball, false"})
    void aMeetingOutlivesAnyProcess(String victim, boolean killed) {
        var lan = court(2).delaying(0.02, 0);
        var promises = new Promises(lan);
        var decided = new ArrayList<Meeting>();
        lan.tap(sent -> {
            if (sent.packet().message() instanceof MeetingReport report) {
                report.decision().meetings().stream()
                        .filter(meeting -> meeting.involves(lan.station("ball").id()))
                        .forEach(decided::add);
            }
        });
        lan.runUntil("a meeting is decided", 120, () -> !decided.isEmpty());

        if (killed) {
            lan.crash(victim);
        } else {
            lan.quit(victim);
        }
        lan.run(7);

        assertThat(lan.running()).allSatisfy(station -> {
            assertThat(station.all(CourtEvent.Collided.class))
                    .extracting(CourtEvent::at)
                    .contains(decided.get(0).at());
            assertThat(station.all(CourtEvent.Gap.class)).isEmpty();
        });
        promises.checkTheHistory();
    }

    @Test
    void aBallThatIsCutOffSaysSoAndTheOthersPlayOn() {
        var lan = court(3);
        lan.run(12);

        lan.cutOff("ball");
        lan.run(7);
        int told = lan.station("ann").all(CourtEvent.Bounced.class).size();
        lan.run(2);
        assertThat(lan.station("ann").all(CourtEvent.Bounced.class)).hasSizeGreaterThan(told);
        lan.heal();
        lan.run(3);

        assertThat(lan.station("ball").all(CourtEvent.Gap.class)).isNotEmpty();
        assertThat(lan.station("ann").all(CourtEvent.Gap.class)).isEmpty();
    }

    private static double energy(List<Vec3> velocities) {
        return velocities.stream()
                .mapToDouble(velocity -> velocity.dot(velocity))
                .sum();
    }
}
