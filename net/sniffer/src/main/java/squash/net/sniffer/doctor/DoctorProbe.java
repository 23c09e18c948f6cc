package squash.net.sniffer.doctor;

import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Codec;
import squash.sim.court.Id;

/**
 * What doctors send each other, on every route in each round. It is text, so that any sniffer shows it, and it does
 * not depend on the game's protocol, so that two releases can still tell each other their versions.
 */
record DoctorProbe(Id from, int version, Platform platform, Route route, int round, List<Echo> echoes) {
    private static final String MAGIC = "squash-doctor ";
    private static final Pattern HEAD = Pattern.compile(
            MAGIC + "([0-9a-f]{8}) v(\\d{1,3}) (LINUX|MACOS|WINDOWS) (MULTICAST|BROADCAST|UNICAST) (\\d{1,9})");
    private static final Pattern ECHO = Pattern.compile(
            "([0-9a-f]{8}) (\\d{1,9}) (\\d{1,12})((?: (?:\\d\\d?|100|-|x)){3}) (\\d\\d?)/(\\d\\d?)([+-])");

    /**
     * What the sender hears of one peer.
     *
     * @param round the peer's newest, which the sender has held for so long: the rest is the round trip
     */
    record Echo(Id peer, int round, long heldMicros, Map<Route, RouteHealth> heard, Lately lately) {}

    /** The percentages lost of late, and whether a knock has come in. */
    record Lately(int multicastLoss, int unicastLoss, boolean knocked) {
        /** Two digits, so that the largest probe fits a datagram. */
        static final int MOST_LOSS = 99;

        @Override
        public String toString() {
            return multicastLoss + "/" + unicastLoss + (knocked ? "+" : "-");
        }
    }

    /** It is sent from a port to which the peer has sent nothing, so no firewall or NAT takes it for a reply. */
    static byte[] knockOf(Id sender) {
        return (MAGIC + sender + " knocks").getBytes(StandardCharsets.US_ASCII);
    }

    byte[] bytes() {
        var text = new StringBuilder(MAGIC + from + " v" + version + " " + platform + " " + route + " " + round);
        for (Echo echo : echoes) {
            text.append("\n" + echo.peer + " " + echo.round + " " + echo.heldMicros);
            Stream.of(Route.values()).forEach(route -> text.append(' ')
                    .append(word(echo.heard.getOrDefault(route, RouteHealth.UNTESTED))));
            text.append(' ').append(echo.lately);
        }
        return text.toString().getBytes(StandardCharsets.US_ASCII);
    }

    /** Null if it is anything else. Lines that it does not know are passed over. */
    static @Nullable DoctorProbe parse(byte[] bytes) {
        if (bytes.length > Codec.MAX_BYTES) {
            return null;
        }
        List<String> lines =
                new String(bytes, StandardCharsets.US_ASCII).lines().toList();
        Matcher head = HEAD.matcher(lines.isEmpty() ? "" : lines.get(0));
        if (!head.matches()) {
            return null;
        }

        return new DoctorProbe(
                id(head.group(1)),
                Integer.parseInt(head.group(2)),
                Platform.valueOf(head.group(3)),
                Route.valueOf(head.group(4)),
                Integer.parseInt(head.group(5)),
                lines.stream()
                        .map(ECHO::matcher)
                        .filter(Matcher::matches)
                        .map(DoctorProbe::echo)
                        .toList());
    }

    private static Echo echo(Matcher line) {
        Iterator<String> words = List.of(line.group(4).strip().split(" ", -1)).iterator();
        var heard = new EnumMap<Route, RouteHealth>(Route.class);
        for (Route route : Route.values()) {
            heard.put(route, health(words.next()));
        }
        var lately = new Lately(
                Integer.parseInt(line.group(5)),
                Integer.parseInt(line.group(6)),
                line.group(7).equals("+"));
        return new Echo(
                id(line.group(1)), Integer.parseInt(line.group(2)), Long.parseLong(line.group(3)), heard, lately);
    }

    private static Id id(String digits) {
        return new Id(HexFormat.fromHexDigits(digits));
    }

    private static String word(RouteHealth health) {
        return health.works()
                ? String.valueOf(health.lossPercent())
                : health.state() == RouteHealth.State.STOPPED ? "x" : "-";
    }

    private static RouteHealth health(String word) {
        return switch (word) {
            case "-" -> RouteHealth.UNTESTED;
            case "x" -> new RouteHealth(RouteHealth.State.STOPPED, null);
            default -> new RouteHealth(RouteHealth.State.WORKS, Integer.valueOf(word));
        };
    }
}
