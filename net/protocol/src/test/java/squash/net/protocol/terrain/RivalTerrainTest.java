package squash.net.protocol.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static squash.net.protocol.node.ScriptedCourt.ANN;
import static squash.net.protocol.node.ScriptedCourt.BALL;
import static squash.net.protocol.node.ScriptedCourt.BOB;
import static squash.net.protocol.node.ScriptedCourt.COURT;
import static squash.net.protocol.node.ScriptedCourt.MATCH;
import static squash.net.protocol.node.ScriptedCourt.START;
import static squash.net.protocol.node.ScriptedCourt.TERRAIN;
import static squash.net.protocol.node.ScriptedCourt.addressOf;
import static squash.net.protocol.node.ScriptedCourt.person;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import squash.net.protocol.Counter;
import squash.net.protocol.Plan;
import squash.net.protocol.node.ScriptedCourt;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.LocalSender;
import squash.net.wire.Packet;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** What a terrain does on hearing another terrain of its own court, as when a split heals. */
final class RivalTerrainTest {
    private static final Id LOWER_ID = new Id(99);
    private static final Id HIGHER_ID = new Id(101);
    private static final CourtTime LATER = START.plus(0.1);
    private static final Call LET = new Call(1, BALL, 1, new Verdict(START, Why.LET, null, null), List.of(), Set.of());

    // Each is so by every measure, whichever of them weighs most.
    private static final CourtState STRONGER = new CourtState(
            MATCH, LOWER_ID, 0, 1, 2, List.of(person(ANN), person(BOB)), Board.EMPTY.with(List.of(LET), null));
    private static final CourtState WEAKER = new CourtState(MATCH, HIGHER_ID, 2, 1, 0, List.of(), Board.EMPTY);

    private final ScriptedCourt court = new ScriptedCourt();
    private final List<Departure> departures = new ArrayList<>();
    private final Terrain terrain = new Terrain(
            new Role.Context(court.channel(), court.replica(), new LocalSender(TERRAIN), departures::add),
            new CourtState(MATCH, TERRAIN, 1, 1, 0, List.of(), Board.EMPTY),
            Plan.Wanted.ANY,
            new SplittableRandom(1),
            new SplittableRandom(2));

    RivalTerrainTest() {
        court.tookPart(LOWER_ID);
        court.tookPart(HIGHER_ID);
    }

    @Test
    void oneThatHasHadNoPartInTheCourtIsNoRival() {
        terrain.act(START);

        hear(new Id(98), new CourtState(MATCH, new Id(98), 0, 1, 2, STRONGER.roster(), STRONGER.board()), LATER);

        assertThat(departures).isEmpty();
        assertThat(saidAfterTheStart()).isEmpty();
    }

    @Test
    void itResignsToAStrongerRivalAndTellsItsMembersToStayOnThisCourt() {
        terrain.act(START);

        Arrival rival = hear(LOWER_ID, STRONGER, LATER);

        assertThat(departures).containsExactly(new Departure.Rejoin(rival, MATCH.group()));
        assertThat(saidAfterTheStart()).containsOnly(new Leave(COURT));
        assertThat(court.count(Counter.TERRAIN_RESIGNED)).isOne();
    }

    @Test
    void itAnswersAWeakerRivalAtItsAddressButNotEveryDatagram() {
        terrain.act(START);

        hear(HIGHER_ID, WEAKER, LATER);
        hear(HIGHER_ID, WEAKER, LATER.plus(0.019));
        hear(HIGHER_ID, WEAKER, LATER.plus(0.02));

        assertThat(departures).isEmpty();
        assertThat(saidAfterTheStart()).hasSize(2).hasOnlyElementsOfType(CourtReport.class);
        assertThat(court.unicastTo()).containsExactly(addressOf(HIGHER_ID), addressOf(HIGHER_ID));
    }

    @Test
    void aRivalsStateThatAMemberPassesOnIsNoRival() {
        terrain.act(START);

        hear(ANN, STRONGER, LATER);

        assertThat(departures).isEmpty();
        assertThat(saidAfterTheStart()).isEmpty();
    }

    private Arrival hear(Id sender, CourtState state, CourtTime at) {
        Arrival arrival = court.hear(sender, new CourtReport(state, new CourtReport.Routine()), at);
        terrain.hear(arrival, at);
        return arrival;
    }

    private List<Message> saidAfterTheStart() {
        return court.said().stream()
                .filter(packet -> packet.header().time().isAfter(START))
                .map(Packet::message)
                .toList();
    }
}
