package squash.net.sniffer.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What {@code --watch} shows each second. */
class RecentLossTest {
    @Test
    void lossThatBeginsAfterTenCleanMinutesShowsInItsOwnDirectionAndEndsWithIt() {
        var doctors = new SimulatedDoctors((from, to, route, seconds) ->
                from == 1 && to == 2 && seconds > 600 && seconds < 610 && Math.round(seconds * 5) % 5 == 0);
        Peer far = doctors.run(606).peers(1).get(0);
        Peer near = doctors.peers(2).get(0);

        for (Route route : new Route[] {Route.MULTICAST, Route.UNICAST}) {
            assertThat(far.recentLossTo(route)).isEqualTo(20);
            assertThat(far.recentLossFrom(route, doctors.micros())).isZero();
            assertThat(near.recentLossFrom(route, doctors.micros())).isEqualTo(20);
            assertThat(near.recentLossTo(route)).isZero();
        }
        doctors.run(10);
        assertThat(far.recentLossTo(Route.MULTICAST)).isZero();
    }

    @Test
    void aPeerThatCeasesToHearThisMachineIsNotShownAtItsLastFigure() {
        var doctors = new SimulatedDoctors((from, to, route, seconds) -> from == 1 && to == 2 && seconds > 10);
        Peer peer = doctors.run(13).peers(1).get(0);

        assertThat(peer.recentLossTo(Route.MULTICAST)).isBetween(40, 60);
        doctors.run(4);
        assertThat(peer.to(Route.MULTICAST).label()).isEqualTo("stopped");
    }
}
