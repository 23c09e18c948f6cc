package squash.launcher.sniffer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Streams that announce themselves by SAP. */
class AnnouncementsTest {
    private static final String STUDIO = """
        v=0
        o=- 7 1 IN IP4 10.0.0.7
        s=Studio \033[2J
        c=IN IP4 232.1.1.1/32
        m=audio 5004 RTP/AVP 97
        a=source-filter: incl IN IP4 232.1.1.1 10.0.0.7
        a=rtpmap:97 L24/96000/2
        m=video 5006/2 RTP/AVP 33
        c=IN IP6 FF15::101
        """;
    private static final String NEWS =
            "v=0\r\no=- 8 1 IN IP4 10.0.0.7\r\ns=News\r\nc=IN IP4 239.1.1.2\r\nm=video 1234 udp mpeg\r\n";

    private Streams streams;

    @BeforeEach
    void start(@TempDir Path folder) {
        streams = new Streams(folder);
    }

    @Test
    void eachIsListedOnceWithItsGroup() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new DeflaterOutputStream(packed)) {
            out.write(bytes(NEWS));
        }
        announce("20", bytes("application/sdp\0" + STUDIO));
        announce("21", packed.toByteArray());
        announce("20", bytes(STUDIO));
        List<String> listed = List.of(
                "Announced: \"News\" (video) --group 239.1.1.2:1234",
                "Announced: \"Studio ?[2J\" (audio L24/96000/2, video) --group"
                        + " 10.0.0.7@232.1.1.1:5004,[ff15::101]:5006");

        assertThat(streams.sniff("--group", "sap", "--stats").out()).endsWith(listed.toArray(String[]::new));
        assertThat(streams.sniff("--group", "sap").err()).containsOnlyOnce(listed.get(1));
        assertThat(streams.row().at("/announced/0/groups/0").asText()).isEqualTo("239.1.1.2:1234");
    }

    @Test
    void oneThatIsWithdrawnByItsOriginAloneGoes() throws IOException {
        announce("20", bytes(STUDIO));
        announce("20", bytes(NEWS));
        announce("24", bytes("o=- 7 2 IN IP4 10.0.0.7"));
        announce("22", bytes(STUDIO));

        assertThat(streams.text()).contains("News").doesNotContain("Studio");
        assertThat(streams.sniff("--json").each("protocol")).containsExactly("sap", "sap", "sap", "");
    }

    private void announce(String flags, byte[] body) {
        streams.capture.add(Foreign.datagram(0, "239.255.255.255", 9875, Link.join(flags + "00 1234 0a000007", body)));
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
