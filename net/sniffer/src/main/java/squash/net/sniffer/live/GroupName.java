package squash.net.sniffer.live;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Addresses;
import squash.net.lan.LanFailure;
import squash.net.lan.Subscription;
import squash.net.sniffer.decoders.Mdns;
import squash.net.sniffer.decoders.Sap;
import squash.net.sniffer.decoders.Ssdp;
import squash.net.wire.Groups;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/**
 * What one {@code --group} stands for.
 *
 * @param label as it is shown: a name, or the address in full
 * @param subscriptions a name has one for IPv4 first, and then those for IPv6
 */
public record GroupName(String label, List<Subscription> subscriptions) {
    public static final int MAX_GROUPS = 256;

    private static final String GAME = "game";

    private static final Map<String, List<String>> NAMES = Map.of(
            "mdns",
            List.of("224.0.0.251:" + Mdns.PORT, "[ff02::fb]:" + Mdns.PORT),
            "ssdp",
            List.of(
                    "239.255.255.250:" + Ssdp.PORT,
                    "[ff02::c]:" + Ssdp.PORT,
                    "[ff05::c]:" + Ssdp.PORT,
                    "[ff0e::c]:" + Ssdp.PORT),
            // Each scope has its announcements on its highest address.
            "sap",
            Stream.of(
                            "224.2.127.254",
                            "239.255.255.255",
                            "239.195.255.255",
                            "224.0.0.255",
                            "[ff02::2:7ffe]",
                            "[ff05::2:7ffe]",
                            "[ff08::2:7ffe]",
                            "[ff0e::2:7ffe]")
                    .map(group -> group + ":" + Sap.PORT)
                    .toList());

    /** A playlist writes {@code udp://@239.1.1.1:1234}, and an IPv6 address with no port needs no brackets. */
    private static final Pattern FORM = Pattern.compile("(?:(?:udp|rtp)://)?(?:\\[?(?<source>[^@\\[\\]]*)]?@)?"
            + "(?:\\[(?<bracketed>[^]]*)]|(?<plain>[^:]*)|(?<bare>.*:.*:.*))(?::(?<port>[^:/]*))?/?");

    /** The lobby and every court. */
    public static GroupName game(int port) {
        return new GroupName(
                GAME,
                IntStream.concat(
                                IntStream.of(Groups.LOBBY),
                                IntStream.range(0, Groups.COURTS).map(Groups::court))
                        .mapToObj(group -> Subscription.of(new Address(group, port)))
                        .toList());
    }

    public static boolean isOfTheGame(Ip group) {
        return group.v4() == Groups.LOBBY
                || (group.v4() >= Groups.court(0) && group.v4() < Groups.court(Groups.COURTS));
    }

    /** Each once, in their order. An address with no port gets {@code port}. A {@link LanFailure} refuses one. */
    public static List<GroupName> parseAll(List<String> typed, int port) {
        return requireFewEnough(
                typed.stream().map(one -> parse(one, port)).distinct().toList());
    }

    static List<GroupName> requireFewEnough(List<GroupName> groups) {
        if (groups.size() > MAX_GROUPS) {
            throw new LanFailure("at most " + MAX_GROUPS + " groups work at once, not " + groups.size() + ".");
        }
        return groups;
    }

    private static GroupName parse(String typed, int port) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        List<String> named = NAMES.get(text);
        if (named != null) {
            return new GroupName(
                    text,
                    named.stream().map(one -> subscription(one, one, port)).toList());
        }
        if (text.equals(GAME)) {
            return game(port);
        }
        Subscription subscription = subscription(text, typed, port);
        return new GroupName(subscription.toString(), List.of(subscription));
    }

    private static Subscription subscription(String text, String typed, int port) {
        Matcher parts = FORM.matcher(text);
        Ip group = parts.matches()
                ? Stream.of("bracketed", "plain", "bare")
                        .map(parts::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(Addresses::parse)
                        .orElse(null)
                : null;
        if (group == null || !group.isMulticast()) {
            throw new LanFailure("--group takes an IPv4 multicast address (224.0.0.0 to 239.255.255.255) or an IPv6 one"
                    + " (ff00::/8), not \"" + typed
                    + "\". Write ADDRESS, ADDRESS:PORT, [IPV6]:PORT, SOURCE@ADDRESS:PORT,"
                    + " mdns, ssdp or sap." + (text.contains("%") ? " --interface chooses the interface." : ""));
        }
        return new Subscription(
                source(Objects.requireNonNullElse(parts.group("source"), ""), group),
                new Address(group, parts.group("port") == null ? port : port(parts.group("port"))));
    }

    private static int port(String text) {
        int port = text.matches("\\d{1,5}") ? Integer.parseInt(text) : 0;
        if (port < 1 || port > 0xFFFF) {
            throw new LanFailure("the port of a --group must be a whole number from 1 to 65535, not "
                    + (text.matches("\\d+") ? text : '"' + text + '"') + ".");
        }
        return port;
    }

    private static @Nullable Ip source(String text, Ip group) {
        Ip source = Addresses.parse(text);
        if (!text.isEmpty()
                && (source == null
                        || source.isMulticast()
                        || source.isUnspecified()
                        || source.isV6() != group.isV6())) {
            throw new LanFailure("the source of " + group + " must be the " + (group.isV6() ? "IPv6" : "IPv4")
                    + " address of one machine, not \"" + text + "\".");
        }
        return source;
    }

    public boolean isGame() {
        return label.equals(GAME);
    }

    @Override
    public String toString() {
        return isGame()
                ? "the lobby and every court, port "
                        + subscriptions.get(0).group().port()
                : label;
    }
}
