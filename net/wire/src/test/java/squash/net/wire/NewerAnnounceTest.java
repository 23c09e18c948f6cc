package squash.net.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import squash.net.wire.message.Announce;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Setup;

/** The bytes by which this release lists the courts of every later one. They never change. */
final class NewerAnnounceTest {
    private static final String HEADER =
            "f55351" + "02" + "01" + "08" + "11121314" + "21222324" + "00000007" + "010203040506";
    private static final String SUMMARY = "0468616c6c" + "056d61746368" + "01" + "02" + "34333231";
    private static final Header SENT =
            new Header(new Id(0x11121314), new Id(0x21222324), 7, new CourtTime(0x010203040506L), false, false);
    private static final Announce HALL = new Announce(
            "hall",
            3,
            Setup.match(11, 2, Setup.Bounce.PRO),
            List.of(new Announce.Player("ann", Colour.RED, false, 0, 0)),
            List.of(Colour.RED, Colour.BLUE),
            new Id(0x31323334));
    private static final byte[] DATAGRAM = new Codec(3).encode(new Packet(SENT, HALL), null, 2);

    @Test
    void theHeaderSaysWhatTheCourtNeedsAndWhatTheSenderSpeaks() {
        assertThat(HexFormat.of().formatHex(DATAGRAM)).startsWith(HEADER + SUMMARY);
        assertThat(Versions.of(DATAGRAM)).isEqualTo(new Versions(2, 3));
    }

    @Test
    void aReleaseThatSpeaksItReadsAllAndAnOlderOneTheSummary() {
        assertThat(new Codec(2).decode(DATAGRAM)).isEqualTo(new Packet(SENT, HALL));
        assertThat(new Codec(1).decode(DATAGRAM)).isEqualTo(new Decoded.OtherVersion(2, true));
        assertThat(Codec.decodeNewer(DATAGRAM))
                .contains(new NewerAnnounce(SENT, new CourtSummary("hall", "match", 1, 2, HALL.answers())));
    }

    @Test
    void aDamagedOneIsNotListed() {
        assertThat(IntStream.range(0, DATAGRAM.length))
                .allMatch(length ->
                        Codec.decodeNewer(Arrays.copyOf(DATAGRAM, length)).isEmpty());
    }
}
