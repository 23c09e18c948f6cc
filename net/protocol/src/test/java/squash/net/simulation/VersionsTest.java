package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtListing;
import squash.net.protocol.Datagram;
import squash.net.protocol.Observer;
import squash.net.protocol.Plan;
import squash.net.protocol.Sockets;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.protocol.discovery.NewerCourt;
import squash.net.protocol.transport.Protocol;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.Versions;
import squash.net.wire.message.Join;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Message;
import squash.net.wire.message.Part;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** This release beside a later one, some of whose courts it could not play. */
final class VersionsTest {
    private static final int NEXT = Protocol.THIS_RELEASE.speaks() + 1;
    private static final Protocol LATER =
            new Protocol(NEXT, host -> host.name().startsWith("cave") ? NEXT : Versions.FIRST);

    private final SimulatedLan lan = SimulatedLan.seeded(1);

    private Station later(String name, Plan plan) {
        lan.release = LATER;
        Station station = lan.join(name, plan);
        lan.release = Protocol.THIS_RELEASE;
        return station;
    }

    private Station cave() {
        return later(
                "cave", new Plan(new Plan.Host("cave", Plans.ARCADE, 0, 1, 3, false), null, Plan.Wanted.ANY, null, 0));
    }

    @Test
    void aCourtThatNeedsNothingNewIsOpenToBothAndAnOlderHeirKeepsIt() {
        later("terrain", Plans.terrain(Plans.MATCH, 0, 1));
        Station old = lan.join("old", Plans.bot("old"));
        Station newer = later("new", Plans.bot("new"));
        lan.runCalls("old", 1);

        lan.crash("terrain");
        lan.runCalls("new", 2);

        assertThat(old.isTerrain).isTrue();
        assertThat(old.calls()).containsAll(newer.calls());
        assertThat(lan.count(Counter.OTHER_VERSION) + lan.count(Counter.MALFORMED))
                .isZero();
    }

    @Test
    void aClosedCourtSaysUpdateToJoinUnderItsHeirToo() {
        cave();
        Station heir = later("heir", Plans.bot("heir"));
        Station old = lan.start("old", Plans.bot("old"));
        lan.run(2);
        lan.crash("cave");
        lan.run(4);
        Station named = lan.start("named", Plans.byAddress(Plans.bot("named"), heir, null));
        lan.run(2);

        assertThat(heir.isTerrain).isTrue();
        assertThat(heir.court().players()).hasSize(1);
        assertThat(old.events).isEmpty();
        assertThat(old.notes).contains("the court \"cave\" at 10.0.0.1 needs a newer LAN Squash: update to join.");
        assertThat(named.failure).isEqualTo("the court \"cave\" at 10.0.0.2 needs a newer LAN Squash: update to join.");
    }

    @Test
    void aClosedCourtTakesNoJoinInAnOlderVersion() {
        Station cave = cave();
        var header = new Header(cave.ready().court(), new Id(7), 1, CourtTime.ZERO, false, false);

        lan.inject(
                new Codec().encode(new Packet(header, new Join(Part.BOT, "old", null, 68)), null), JunkSender.ADDRESS);
        lan.run(0.5);

        assertThat(cave.court().players()).isEmpty();
    }

    @Test
    void playSaysSoAndHostsItsOwn() {
        Station cave = cave();

        Station play = lan.join("play", Plans.play("play", Plans.MATCH));

        assertThat(play.ready().court()).isNotEqualTo(cave.ready().court());
        assertThat(play.notes).singleElement().asString().endsWith("update to join.");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCourtGivesWayToAClosedOneOnlyIfAllItsGuestsCanFollow(boolean guestIsOld) {
        Station cave = later("cave", Plans.play("cave", Plans.ARCADE));
        later("friend", Plans.person("friend"));
        lan.cutOff("cave", "friend");
        Station host = later("host", Plans.play("host", Plans.ARCADE));
        Station guest = guestIsOld ? lan.join("guest", Plans.bot("guest")) : later("guest", Plans.bot("guest"));

        lan.heal();
        lan.run(5);

        assertThat(guest.ready().court()).isEqualTo(host.ready().court());
        assertThat(host.ready().court().equals(cave.ready().court())).isEqualTo(!guestIsOld);
    }

    @Test
    void aDirectoryListsAClosedCourtApartWhileItIsHeard() {
        var listed = new ArrayList<List<CourtListing>>();
        var newer = new ArrayList<List<NewerCourt>>();
        LobbyWatcher directory = new LobbyWatcher(
                        null, new SplittableRandom(1), Sockets.NOWHERE, new Observer() {}, listed::add)
                .onNewerCourts(newer::add);
        directory.wake(0);
        lan.tap(sent -> directory.hear(new Datagram(sent.bytes(), sent.by().address, false), sent.at()));

        Station cave = cave();
        lan.run(1);

        assertThat(listed).isEmpty();
        assertThat(newer.get(newer.size() - 1))
                .singleElement()
                .extracting(
                        court -> List.of(court.court(), court.name(), court.rules(), court.players(), court.balls()))
                .isEqualTo(List.of(cave.ready().court(), "cave", "arcade", 0, 1));
        directory.wake(5);
        assertThat(newer.get(newer.size() - 1)).isEmpty();
    }

    @Test
    void aNewerPeersUnknownMessagesAreNeitherMalformedNorLoss() {
        lan.withGame(Plans.ARCADE, "old");
        Station newer = later("new", Plans.bot("new"));
        var header = new Header(newer.ready().court(), newer.id(), 0, CourtTime.ZERO, false, false);
        byte[] unknown = new Codec(LATER.speaks()).encode(new Packet(header, new Leave(Id.NOBODY)), null);
        unknown[4] = (byte) Message.Type.values().length;

        for (int tick = 0; tick < 50; tick++) {
            lan.inject(JunkSender.withChecksum(unknown), newer.address);
            lan.run(0.1);
        }

        assertThat(lan.station("old").count(Counter.OTHER_VERSION)).isEqualTo(50);
        assertThat(lan.station("old").count(Counter.MALFORMED)).isZero();
        assertThat(lan.station("old").court().link().loss()).isLessThan(0.001);
    }
}
