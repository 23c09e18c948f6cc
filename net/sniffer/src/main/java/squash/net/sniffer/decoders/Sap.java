package squash.net.sniffer.decoders;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Addresses;
import squash.net.lan.Subscription;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;
import squash.sim.court.Text;

/**
 * A stream's announcement of itself (RFC 2974), which holds its description in SDP (RFC 8866).
 *
 * @param origin what tells the stream from others, whatever the description's version
 * @param groups each as {@code --group} takes it
 * @param formats each part's kind and, where it is named, its encoding
 */
public record Sap(boolean isWithdrawn, String origin, String name, List<String> groups, List<String> formats)
        implements ForeignMessage {
    public static final int PORT = 9875;

    private static final int VERSION = 0x20;
    private static final int FROM_IPV6 = 0x10;
    private static final int WITHDRAWN = 0x04;
    private static final int ENCRYPTED = 0x02;
    private static final int COMPRESSED = 0x01;
    private static final int MAX_BYTES = 16 << 10;
    private static final int MAX_PARTS = 16;
    private static final int MAX_COLUMNS = 120;

    public static @Nullable Sap decode(byte[] payload) {
        if (payload.length < 4 || (payload[0] & (0xE0 | ENCRYPTED)) != VERSION) {
            return null;
        }
        int start = 4 + ((payload[0] & FROM_IPV6) == 0 ? Ip.V4_BYTES : Ip.V6_BYTES) + 4 * (payload[1] & 0xFF);
        InputStream rest = new ByteArrayInputStream(payload, Math.min(start, payload.length), payload.length);
        try (InputStream in = (payload[0] & COMPRESSED) == 0 ? rest : new InflaterInputStream(rest)) {
            String text = new String(in.readNBytes(MAX_BYTES), StandardCharsets.UTF_8);
            return describedBy(text.replaceFirst("^application/sdp\0", ""), (payload[0] & WITHDRAWN) != 0);
        } catch (IOException damaged) {
            return null;
        }
    }

    /** The lines before the first {@code m=} are the whole session's, and each part may give its own in their place. */
    private static @Nullable Sap describedBy(String sdp, boolean isWithdrawn) {
        List<String> sections = List.of(sdp.split("(?m)^(?=m=)", -1));
        String session = sections.get(0);
        if (value(session, "o=").isEmpty()) {
            return null;
        }
        var groups = new LinkedHashSet<String>();
        var formats = new LinkedHashSet<String>();
        for (String part : sections.subList(1, Math.min(sections.size(), 1 + MAX_PARTS))) {
            String media = value(part, "m=");
            Ip group =
                    Addresses.parse(word(value(part + "\n" + session, "c="), 2).replaceFirst("/.*", ""));
            String port = word(media, 1).replaceFirst("/.*", "");
            String filter = value(part + "\n" + session, "a=source-filter:");
            Ip source = word(filter, 0).equals("incl") ? Addresses.parse(word(filter, 4)) : null;
            if (group != null
                    && group.isMulticast()
                    && port.matches("[1-9]\\d{0,4}")
                    && Integer.parseInt(port) <= 0xFFFF) {
                groups.add(new Subscription(source, new Address(group, Integer.parseInt(port))).toString());
            }
            formats.add(tidy(word(media, 0) + " " + word(value(part, "a=rtpmap:"), 1)));
        }
        String origin = value(session, "o=");
        return new Sap(
                isWithdrawn,
                tidy(word(origin, 0) + " " + word(origin, 1) + " " + word(origin, 5)),
                tidy(value(session, "s=")),
                List.copyOf(groups),
                List.copyOf(formats));
    }

    /** Of the first line that starts so; empty if none does. */
    private static String value(String lines, String start) {
        return lines.lines()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .map(line -> line.substring(start.length()).strip())
                .orElse("");
    }

    private static String word(String text, int index) {
        return Stream.of(text.split(" +")).skip(index).findFirst().orElse("");
    }

    private static String tidy(String text) {
        return Text.cut(
                Text.safe(text.substring(0, Math.min(text.length(), 2 * MAX_COLUMNS))
                        .strip()),
                MAX_COLUMNS);
    }

    /** Its name, what it is, and the option that watches it. */
    public String sentence() {
        return "Announced: " + describe();
    }

    private String describe() {
        return '"'
                + name
                + '"'
                + (formats.isEmpty() ? "" : " (" + String.join(", ", formats) + ")")
                + (groups.isEmpty() ? "" : " --group " + String.join(",", groups));
    }

    @Override
    public String gist() {
        return (isWithdrawn ? "SAP withdraws " : "SAP announces ") + describe();
    }

    @Override
    public List<Field> fields() {
        return List.of(
                new Field("withdrawn", isWithdrawn),
                new Field("name", name),
                new Field("groups", groups),
                new Field("formats", formats));
    }
}
