package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import squash.net.protocol.CheapPrimitives;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Plan;
import squash.net.simulation.Firewall.Kind;
import squash.net.wire.message.Address;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;

/** Machines that let in only replies. */
final class FirewallTest {
    private static final String PASSPHRASE = "open sesame";
    private static final Setup.Match MATCH = Setup.match(11, 2, Setup.Bounce.PRO);
    private static final int HOST = 0x0A000101;
    private static final int OTHER = 0x0A000102;
    private static final int JOINER = 0x0A000103;

    private final SimulatedLan lan = SimulatedLan.seeded(12);
    private final Promises promises = new Promises(lan);

    @ParameterizedTest(name = "joiner {0}, terrain {1}, ball and opponent {2}")
    @CsvSource({
        "REPLIES_ONLY, NONE, NONE",
        "REPLIES_ONLY, PORTS_OPEN, PORTS_OPEN",
        "REPLIES_ONLY, NONE, REPLIES_ONLY",
        "REPLIES_ONLY, NONE, ",
        "REPLIES_ONLY, PORTS_OPEN, ",
        "NAT, NONE, NONE",
        "NAT, NONE, ",
        "NAT, PORTS_OPEN, ",
        "NAT, PORTS_OPEN, PORTS_OPEN",
        "SYMMETRIC_NAT, NONE, NONE",
        "SYMMETRIC_NAT, PORTS_OPEN, NONE"
    })
    void aJoinerPlaysByAddressAndInheritsTheCourt(Kind joiner, Kind host, Kind others) {
        lan.guard(JOINER, joiner).guard(HOST, host);
        int other = others == null ? HOST : OTHER;
        if (others != null) {
            lan.guard(OTHER, others);
        }
        Station terrain = join(HOST, "terrain", Plans.terrain(MATCH));
        join(other, "ball", Plans.byAddress(Plans.ball(), terrain, null));
        Station ann = join(JOINER, "ann", Plans.byAddress(Plans.bot("ann"), terrain, null));
        join(other, "bob", Plans.byAddress(Plans.bot("bob"), terrain, null));
        playsUndisturbed();

        lan.crash("terrain");
        lan.runCalls("bob", 1);
        lan.runUntilStroke("bob", 3);

        promises.checkTheHistory();
        assertThat(lan.running()).filteredOn(station -> station.isTerrain).containsExactly(ann);
        assertThat(lan.running())
                .allMatch(station -> station.all(CourtEvent.Gap.class).isEmpty());
        assertThat(ann.all(CourtEvent.Left.class)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"REPLIES_ONLY", "NAT", "SYMMETRIC_NAT"})
    void aJoinerFollowsAnHeirOnTheLan(Kind kind) {
        lan.guard(JOINER, kind).withGame(MATCH, "bob");
        Station ann = join(JOINER, "ann", Plans.byAddress(Plans.bot("ann"), lan.station("terrain"), null));
        playsUndisturbed();

        lan.crash("terrain");
        lan.runCalls("ann", 1);
        lan.runUntilStroke("ann", 3);

        promises.checkTheHistory();
        assertThat(lan.running()).filteredOn(station -> station.isTerrain).containsExactly(lan.station("bob"));
        assertThat(ann.all(CourtEvent.Gap.class)).isEmpty();
    }

    @Test
    void theDoctorsPortsAreEnoughWithNoMulticastAndNoAddress() {
        lan.conditions.multicastLoss = 1;
        List.of(HOST, OTHER, JOINER).forEach(machine -> lan.guard(machine, Kind.PORTS_OPEN));
        join(HOST, "terrain", Plans.terrain(MATCH));
        join(OTHER, "ball", Plans.ball());
        join(JOINER, "ann", Plans.bot("ann"));
        join(HOST, "bob", Plans.bot("bob"));
        // Whoever keeps a list of courts draws a broadcast every second, which must not pass for multicast.
        lan.start("asker", Plans.wanting(Plans.watcher(), new Plan.Wanted("another", null, null, false, null)));
        lan.run(3);
        List<SimulatedLan.Sent> sent = lan.capture();

        playsUndisturbed();

        assertThat(sent)
                .filteredOn(one -> one.by() == lan.station("ann"))
                .allMatch(one -> one.packet().header().wantsCopies());
    }

    @ParameterizedTest
    @CsvSource({"REPLIES_ONLY, NONE", "NAT, NONE", "NAT, PORTS_OPEN"})
    void eachCourtOfAMachineIsJoinedAtItsOwnPortEvenIfItIsPrivate(Kind joiner, Kind machine) {
        lan.guard(JOINER, joiner).guard(HOST, machine);
        for (String name : List.of("one", "two")) {
            var host = new Plan.Host(name, Plans.ARCADE, 0, 1, 3, false);
            join(HOST, name, new Plan(host, List.of(), Plan.Wanted.ANY, CheapPrimitives.passphrase(PASSPHRASE), 0));
        }

        for (String name : List.of("one", "two")) {
            Station court = lan.station(name);
            Station bot = join(JOINER, "bot", Plans.sealed(Plans.byAddress(Plans.bot("bot"), court, name), PASSPHRASE));
            List<SimulatedLan.Sent> sent = lan.capture();
            lan.runUntil(
                    "it strikes", 60, () -> !court.all(CourtEvent.Struck.class).isEmpty());

            assertThat(sent)
                    .filteredOn(one -> one.by() == bot && one.way() == SimulatedLan.Way.UNICAST)
                    .extracting(SimulatedLan.Sent::to)
                    .containsOnly(new Address(HOST, court.address.port()));
        }
    }

    private Station join(int machine, String name, Plan plan) {
        Station station = lan.startOn(machine, name, plan);
        lan.runUntil(name + " is ready", 3, () -> !station.events.isEmpty());
        return station;
    }

    private void playsUndisturbed() {
        lan.runUntilStroke("ann", 3);
        lan.runCalls("ann", 1);

        Station ann = lan.station("ann");
        assertThat(lan.station("terrain").all(CourtEvent.Struck.class))
                .anyMatch(struck -> struck.stroke().by().equals(ann.id()));
        assertThat(ann.calls()).noneMatch(call -> call.verdict().why() == Why.LET);
        assertThat(lan.stations)
                .allMatch(station -> station.all(CourtEvent.Left.class).isEmpty()
                        && station.all(CourtEvent.Takeover.class).isEmpty());
    }
}
