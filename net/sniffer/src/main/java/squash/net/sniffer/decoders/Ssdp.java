package squash.net.sniffer.decoders;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Text;

/**
 * UPnP's discovery, by which televisions, speakers and routers are found: HTTP's headers in a datagram.
 *
 * @param headers by their names in lower case
 */
public record Ssdp(String method, Map<String, String> headers) implements ForeignMessage {
    public static final int PORT = 1900;

    private static final Pattern FIRST_LINE =
            Pattern.compile("(NOTIFY|M-SEARCH) \\* HTTP/1\\.[01]|HTTP/1\\.[01] (200).*");
    private static final int MAX_HEADERS = 64;
    private static final int MAX_VALUE_COLUMNS = 120;

    public static @Nullable Ssdp decode(byte[] payload) {
        if (payload.length == 0 || "NMH".indexOf(payload[0]) < 0) {
            return null;
        }
        List<String> lines = new String(payload, StandardCharsets.UTF_8)
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .limit(1 + MAX_HEADERS)
                .toList();
        Matcher first = FIRST_LINE.matcher(lines.get(0).strip());
        if (!first.matches()) {
            return null;
        }
        var headers = new TreeMap<String, String>();
        for (String line : lines.subList(1, lines.size())) {
            String[] parts = line.split(":", 2);
            if (parts.length == 2) {
                headers.putIfAbsent(parts[0].strip().toLowerCase(Locale.ROOT), parts[1].strip());
            }
        }
        String method = Objects.requireNonNullElse(first.group(1), "RESPONSE");
        return first.group(1) != null || headers.containsKey("st") ? new Ssdp(method, headers) : null;
    }

    @Override
    public String gist() {
        String what = method.equals("NOTIFY") ? header(" ", "nts") + header(" ", "nt") : header(" for ", "st");
        return "SSDP " + method + what + header(" at ", "location") + header(", by ", "server")
                + header(", by ", "user-agent");
    }

    private String header(String before, String name) {
        String value = headers.getOrDefault(name, "");
        return value.isEmpty() ? "" : before + Text.cut(value, MAX_VALUE_COLUMNS);
    }
}
