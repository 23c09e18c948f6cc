package squash.launcher.sniffer.groups;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Range;
import squash.launcher.sniffer.decoders.Mdns;
import squash.launcher.sniffer.decoders.Ssdp;
import squash.launcher.sniffer.reading.Scope;
import squash.launcher.system.Failure;
import squash.net.lan.Addresses;
import squash.net.sniffer.ip.Subscription;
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
    private static final Range PORT = new Range("the port of a --group", 1, 65_535);
    private static final Map<String, List<String>> NAMES = Map.of(
            "mdns", List.of("224.0.0.251:" + Mdns.PORT, "[ff02::fb]:" + Mdns.PORT),
            "ssdp",
                    List.of(
                            "239.255.255.250:" + Ssdp.PORT,
                            "[ff02::c]:" + Ssdp.PORT,
                            "[ff05::c]:" + Ssdp.PORT,
                            "[ff0e::c]:" + Ssdp.PORT));

    /** A playlist writes {@code udp://@239.1.1.1:1234}, and an IPv6 address with no port needs no brackets. */
    private static final Pattern FORM = Pattern.compile("(?:(?:udp|rtp)://)?(?:\\[?(?<source>[^@\\[\\]]*)]?@)?"
            + "(?:\\[(?<bracketed>[^]]*)]|(?<plain>[^:]*)|(?<bare>.*:.*:.*))(?::(?<port>[^:/]*))?/?");

    /** The lobby and every court. */
    public static GroupName game(int port) {
        return new GroupName(
                GAME,
                new Scope(null, port, false)
                        .groups().stream()
                                .map(group -> Subscription.of(new Address(group, port)))
                                .toList());
    }

    /** Each once, in their order. An address with no port gets {@code port}. */
    public static List<GroupName> parseAll(List<String> typed, int port) {
        return requireFewEnough(
                typed.stream().map(one -> parse(one, port)).distinct().toList());
    }

    static List<GroupName> requireFewEnough(List<GroupName> groups) {
        if (groups.size() > MAX_GROUPS) {
            throw Failure.ofUsage("at most " + MAX_GROUPS + " groups work at once, not " + groups.size() + ".");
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
            throw Failure.ofUsage(
                    "--group takes an IPv4 multicast address (224.0.0.0 to 239.255.255.255) or an IPv6 one"
                            + " (ff00::/8), not \"" + typed
                            + "\". Write ADDRESS, ADDRESS:PORT, [IPV6]:PORT, SOURCE@ADDRESS:PORT,"
                            + " mdns or ssdp." + (text.contains("%") ? " --interface chooses the interface." : ""));
        }
        return new Subscription(
                source(Objects.requireNonNullElse(parts.group("source"), ""), group),
                new Address(group, parts.group("port") == null ? port : PORT.parse(parts.group("port"))));
    }

    private static @Nullable Ip source(String text, Ip group) {
        Ip source = Addresses.parse(text);
        if (!text.isEmpty()
                && (source == null
                        || source.isMulticast()
                        || source.isUnspecified()
                        || source.isV6() != group.isV6())) {
            throw Failure.ofUsage("the source of " + group + " must be the " + (group.isV6() ? "IPv6" : "IPv4")
                    + " address of one machine, not \"" + text + "\".");
        }
        return source;
    }

    public boolean isGame() {
        return label.equals(GAME);
    }

    @Override
    public String toString() {
        return isGame() ? new Scope(null, subscriptions.get(0).group().port(), false).toString() : label;
    }
}
