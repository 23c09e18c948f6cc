package squash.net.sniffer.doctor;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.lan.Subscription;
import squash.net.sniffer.doctor.GroupDoctor.Findings;
import squash.net.sniffer.live.KernelCounts;
import squash.net.sniffer.streams.StreamRow;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/** Why a group does not arrive, and what to do. For one that does, why another program may still miss it. */
public record GroupDiagnosis(Findings found) {
    /** A join itself makes one or two, as its reports come back to this machine. */
    private static final int ENOUGH_DATAGRAMS = 3;

    /** If nothing arrived, the likeliest cause alone. */
    public List<Problem> problems() {
        if (found.hasArrived()) {
            return Stream.of(notTheUsualInterface(), nearTheLimit())
                    .flatMap(Optional::stream)
                    .toList();
        }
        return List.of(
                cannotListen().or(this::droppedHere).or(this::comesOtherwise).orElseGet(this::notHere));
    }

    /** A sentence for each stream: from whom it comes, and by which interface. */
    public List<String> arrivals() {
        return Stream.concat(
                        found.arrived().senders().stream()
                                .map(row -> "The game's sender " + row.sender().label() + " arrives from "
                                        + row.addresses().get(0).host() + "."),
                        found.arrived().streams().stream()
                                .map(row -> row.key().group() + " arrives from "
                                        + row.key().source().host()
                                        + (row.key().via().isEmpty()
                                                ? ""
                                                : " on " + row.key().via()) + "."))
                .distinct()
                .toList();
    }

    private Optional<Problem> cannotListen() {

        if (found.portRefusal() != null) {
            String otherPort = "Have the sender use a port from 1024 up, or listen as an administrator.";
            return Optional.of(Problem.ofPort(group().port(), found.portRefusal(), found.platform(), otherPort, "."));
        } else if (found.tried().isEmpty()) {
            return problem(
                    "no-network",
                    "No interface but loopback is up with " + (group().host().isV6() ? "IPv6." : "IPv4."),
                    "Plug in the cable or join the Wi-Fi, and see that it gets an address.");
        }
        return found.tried().stream()
                .filter(found.refusals()::containsKey)
                .findFirst()
                .flatMap(name -> {
                    String why = Objects.requireNonNull(found.refusals().get(name));
                    String text = "This machine will not join the group on " + name + " (" + why + ")";
                    return why.contains("No buffer space")
                                    || why.contains("Cannot allocate memory")
                                    || found.limitReached().isPresent()
                            ? problem(
                                    "membership-limit",
                                    text + ": the limit on memberships is reached.",
                                    raiseTheLimit())
                            : problem(
                                    "join-refused",
                                    text + ".",
                                    "See that the interface is up and allows multicast, or choose another with"
                                            + " --interface.");
                });
    }

    private String raiseTheLimit() {
        return found.platform() == Platform.LINUX
                ? "Raise it: `sudo sysctl -w net.ipv4.igmp_max_memberships=1024 net.ipv4.igmp_max_msf=1024"
                        + " net.core.optmem_max=1048576`."
                : "Quit a program that has joined many groups.";
    }

    private Optional<Problem> droppedHere() {
        KernelCounts kernel = found.kernel();
        if (kernel.reversePath() >= ENOUGH_DATAGRAMS && !found.filtering().isEmpty()) {
            return problem(
                    "rp-filter",
                    "It reaches this machine, and tcpdump shows it, but rp_filter dropped " + kernel.reversePath()
                            + " or more datagrams: the route back to the sender is not the way that they came.",
                    "Add a route to the sender by that interface, or turn the filter off: `sudo sysctl -w "
                            + Stream.concat(Stream.of("all"), found.filtering().stream())
                                    .map(name -> "net.ipv4.conf." + name.replace('.', '/') + ".rp_filter=0")
                                    .collect(Collectors.joining(" "))
                            + "`.");
        } else if (kernel.filtered() >= ENOUGH_DATAGRAMS && kernel.filtered() >= kernel.unwanted()) {
            return problem(
                    "firewall-here",
                    "It reaches this machine, and the firewall dropped " + kernel.filtered() + " or more datagrams.",
                    openThePort());
        } else if (kernel.unwanted() >= ENOUGH_DATAGRAMS) {
            return problem(
                    "other-port",
                    "The group reaches this machine, but on another port than " + group().port() + ".",
                    "`" + tcpdump() + "` shows the port. Give it after the group, with a colon.");
        }
        return Optional.empty();
    }

    private String openThePort() {
        return "On this machine, "
                + found.platform().openPorts(group().port(), group().port(), WindowsFirewall.programsHere())
                + (group().host().isV6() ? " For IPv6, MLD must come in too, which is a part of ICMPv6." : "");
    }

    private Optional<Problem> comesOtherwise() {
        Ip source = found.group().subscriptions().get(0).source();
        for (StreamRow row : found.elsewhere()) {
            Ip sender = row.key().source().host();
            if (source == null || source.equals(sender)) {
                return problem(
                        "other-interface",
                        "It arrives from " + sender + ", but on " + row.key().via() + ", and not on "
                                + String.join(" or ", found.tried()) + ".",
                        "Listen there, with `--interface " + row.key().via() + "`.");
            }
        }
        if (!found.elsewhere().isEmpty()) {
            Ip sender = found.elsewhere().get(0).key().source().host();
            return problem(
                    "other-source",
                    "It arrives from " + sender + ", and not from " + source + ".",
                    "Name that source: `--group " + new Subscription(sender, group()) + "`.");
        }
        return source == null && isSourceSpecific(group().host())
                ? problem(
                        "no-source",
                        group().host()
                                + " is in the source-specific range, where routers and switches ignore a join"
                                + " that names no source.",
                        "Give the sender's address too: `--group SOURCE@" + group() + "`.")
                : Optional.empty();
    }

    /** 232.0.0.0/8 and ff3x::/32 (RFC 4607). */
    private static boolean isSourceSpecific(Ip group) {
        return group.isV6() ? (group.high() >>> 32 & 0xFFF0FFFFL) == 0xFF300000L : group.v4() >>> 24 == 232;
    }

    private Problem notHere() {
        return new Problem(
                "not-arriving",
                true,
                "Nothing for " + found.group() + " came on " + String.join(" or ", found.tried()) + ", and "
                        + (found.platform() == Platform.LINUX && !group().host().isV6()
                                ? "the kernel counts nothing as dropped, so it does not seem to reach this machine."
                                : "the doctor cannot tell whether a firewall here drops it."),
                "See that the sender is running, with this group and port, and with a TTL above 1 if a router"
                        + " lies between. While `squash sniff --group "
                        + found.group().label() + "` runs, "
                        + (found.platform() == Platform.WINDOWS ? "Wireshark" : "`" + tcpdump() + "`")
                        + " shows what reaches the cable. If it is there, a firewall drops it. If not, check"
                        + " the switch's IGMP snooping and querier, the router's IGMP proxy, and whether the"
                        + " Wi-Fi passes multicast on."
                        + (found.platform() == Platform.MACOS ? " " + Platform.ALLOW_THE_LAN : ""));
    }

    private String tcpdump() {
        return "sudo tcpdump -ni " + found.tried().get(0) + " host " + group().host();
    }

    private Optional<Problem> notTheUsualInterface() {
        List<String> names = found.arrived().streams().stream()
                .map(row -> row.key().via())
                .distinct()
                .toList();
        if (names.isEmpty()
                || names.contains("")
                || names.contains(found.usualInterface())
                || group().host().isLinkScoped()) {
            return Optional.empty();
        }
        String route = found.platform() == Platform.LINUX
                ? ", or route the group there: `sudo ip route add "
                        + (group().host().isV6() ? "multicast " : "") + group().host() + " dev " + names.get(0)
                        + (group().host().isV6() ? " table local" : "") + "`."
                : ".";
        return Optional.of(new Problem(
                "other-interface",
                false,
                "It arrives only on " + String.join(" and ", names) + ", and a program that names no interface "
                        + (found.usualInterface().isEmpty()
                                ? "has no route to join by."
                                : "joins on " + found.usualInterface() + "."),
                "Tell that program to use " + names.get(0) + route));
    }

    private Optional<Problem> nearTheLimit() {
        return found.limitReached().stream()
                .mapToObj(limit -> new Problem(
                        "membership-limit",
                        false,
                        "One socket may join only " + limit
                                + " groups, and this machine has joined that many, so a program that has them"
                                + " all can join no more.",
                        raiseTheLimit()))
                .findFirst();
    }

    private Address group() {
        return found.group().subscriptions().get(0).group();
    }

    private static Optional<Problem> problem(String cause, String text, String fix) {
        return Optional.of(new Problem(cause, true, text, fix));
    }
}
