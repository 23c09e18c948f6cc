package squash.launcher.sniffer.doctor;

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
record Probe(Id from, int version, Platform platform, Route route, int round, List<Echo> echoes) {
    private static final String MAGIC = "squash-doctor ";
    private static final Pattern HEAD = Pattern.compile(
            MAGIC + "([0-9a-f]{8}) v(\\d{1,3}) (LINUX|MACOS|WINDOWS) (MULTICAST|BROADCAST|UNICAST) (\\d{1,9})");
    private static final Pattern ECHO =
            Pattern.compile("([0-9a-f]{8}) (\\d{1,9}) (\\d{1,12})((?: (?:\\d\\d?|100|-|x)){3})");

    /**
     * What the sender hears of one peer.
     *
     * @param round the peer's newest, which the sender has held for so long: the rest is the round trip
     */
    record Echo(Id peer, int round, long heldMicros, Map<Route, Passage> heard) {}

    byte[] bytes() {
        var text = new StringBuilder(MAGIC + from + " v" + version + " " + platform + " " + route + " " + round);
        for (Echo echo : echoes) {
            text.append("\n" + echo.peer + " " + echo.round + " " + echo.heldMicros);
            Stream.of(Route.values())
                    .forEach(route -> text.append(' ').append(word(echo.heard.getOrDefault(route, Passage.UNTESTED))));
        }
        return text.toString().getBytes(StandardCharsets.US_ASCII);
    }

    /** Null if it is anything else. Lines that it does not know are passed over. */
    static @Nullable Probe parse(byte[] bytes) {
        if (bytes.length > Codec.MAX_BYTES) {
            return null;
        }
        List<String> lines =
                new String(bytes, StandardCharsets.US_ASCII).lines().toList();
        Matcher head = HEAD.matcher(lines.isEmpty() ? "" : lines.get(0));
        if (!head.matches()) {
            return null;
        }
        return new Probe(
                id(head.group(1)),
                Integer.parseInt(head.group(2)),
                Platform.valueOf(head.group(3)),
                Route.valueOf(head.group(4)),
                Integer.parseInt(head.group(5)),
                lines.stream()
                        .map(ECHO::matcher)
                        .filter(Matcher::matches)
                        .map(Probe::echo)
                        .toList());
    }

    private static Echo echo(Matcher line) {
        Iterator<String> words = List.of(line.group(4).strip().split(" ", -1)).iterator();
        var heard = new EnumMap<Route, Passage>(Route.class);
        for (Route route : Route.values()) {
            heard.put(route, passage(words.next()));
        }
        return new Echo(id(line.group(1)), Integer.parseInt(line.group(2)), Long.parseLong(line.group(3)), heard);
    }

    private static Id id(String digits) {
        return new Id(HexFormat.fromHexDigits(digits));
    }

    private static String word(Passage passage) {
        return passage.works()
                ? String.valueOf(passage.lossPercent())
                : passage.state() == Passage.State.STOPPED ? "x" : "-";
    }

    private static Passage passage(String word) {
        return switch (word) {
            case "-" -> Passage.UNTESTED;
            case "x" -> new Passage(Passage.State.STOPPED, null);
            default -> new Passage(Passage.State.WORKS, Integer.valueOf(word));
        };
    }
}
