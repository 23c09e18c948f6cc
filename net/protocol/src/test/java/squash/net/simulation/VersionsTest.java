package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.Counter;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Join;
import squash.net.wire.message.Part;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** This release beside the courts of earlier and later ones, whose announcements are as those releases send them. */
final class VersionsTest {
    private static final String AFTER_THE_VERSION = "0100" + "11121314" + "21222324" + "00000000" + "010203040506";
    private static final String SUMMARY = "0468616c6c" + "056d61746368" + "01" + "02" + "34333231";
    private static final String FIRST_VERSIONS_BODY =
            "0468616c6c" + "05" + "01068064ac9801905" + "80b0201" + "0103616e6e00000000" + "020001" + "0034333231";

    private final SimulatedLan lan = SimulatedLan.seeded(1);

    private void hearACourtOf(int version, double seconds) {
        byte[] announce = Codec.withChecksum(HexFormat.of()
                .parseHex("f553510" + version + AFTER_THE_VERSION
                        + (version == 1 ? FIRST_VERSIONS_BODY : SUMMARY + "ffff") + "00000000"));
        for (double gone = 0; gone < seconds; gone += 0.2) {
            lan.run(0.2);
            lan.inject(announce, JunkSender.ADDRESS);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | runs an older LAN Squash: its host must update.
            2 | runs an older LAN Squash: its host must update.
            4 | needs a newer LAN Squash: update to join.
            """)
    void aJoinerSaysWhichSideMustUpdate(int version, String advice) {
        Station any = lan.start("any", Plans.bot("any"));
        Station named =
                lan.start("named", Plans.wanting(Plans.bot("named"), new Plan.Wanted("hall", null, null, false, null)));
        hearACourtOf(version, 2);

        String why = "the court \"hall\" at " + JunkSender.ADDRESS.host() + " " + advice;
        assertThat(any.events).isEmpty();
        assertThat(any.notes).contains(why);
        assertThat(named.failure).isEqualTo(why);
    }

    @Test
    void playSaysSoAndHostsItsOwn() {
        Station play = lan.start("play", Plans.play("play", Plans.MATCH));
        hearACourtOf(4, 1);

        assertThat(play.isTerrain).isTrue();
        assertThat(play.notes).singleElement().asString().endsWith("update to join.");
    }

    @ParameterizedTest
    @ValueSource(bytes = {1, 2, 4})
    void aCourtTakesNoJoinInAnotherVersion(byte version) {
        Station terrain = lan.join("terrain", Plans.terrain(Plans.ARCADE));
        var header = new Header(terrain.ready().court(), new Id(7), 1, CourtTime.ZERO, false, false);
        byte[] join = Account.ofAStranger().write(new Packet(header, new Join(Part.BOT, "old", null, 68)));
        join[Header.VERSION_AT] = version;

        lan.inject(Codec.withChecksum(join), JunkSender.ADDRESS);
        lan.run(0.5);

        assertThat(terrain.court().players()).isEmpty();
        assertThat(terrain.count(Counter.OTHER_VERSION)).isOne();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void suchACourtIsListedApartWhileItIsHeard(int version) {
        var lobbies = new ArrayList<Event.Lobby>();
        lan.start(
                "list",
                (station, ids) ->
                        new LobbyWatcher(null, null, ids, station, event -> lobbies.add((Event.Lobby) event)));
        hearACourtOf(version, 1);

        assertThat(lobbies).singleElement().satisfies(lobby -> {
            assertThat(lobby.courts()).isEmpty();
            assertThat(lobby.otherVersions())
                    .extracting(court -> List.of(
                            court.court(),
                            court.name(),
                            court.summary().rules(),
                            court.summary().players(),
                            court.summary().balls(),
                            court.tooNew()))
                    .containsExactly(List.of(new Id(0x11121314), "hall", "match", 1, 2, version == 4));
        });
        lan.run(5);
        assertThat(lobbies).last().isEqualTo(Event.Lobby.EMPTY);
    }
}
