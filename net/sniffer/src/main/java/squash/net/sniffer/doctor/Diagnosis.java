package squash.net.sniffer.doctor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import squash.net.wire.Codec;
import squash.net.wire.message.Address.Ip;

/** What the evidence means: a verdict on each route, and the causes of any trouble, with the gravest first. */
public record Diagnosis(List<RouteVerdict> verdicts, List<Problem> findings) {
    public static Diagnosis of(Evidence evidence) {
        var findings = new ArrayList<Problem>();
        evidence.heldPorts().forEach((port, why) -> findings.add(heldPort(port, why, evidence)));
        evidence.otherVersions().forEach((host, version) -> findings.add(otherVersion(host, version)));
        Optional<Problem> here = troubleHere(evidence);
        here.ifPresent(findings::add);
        if (here.isEmpty()) {
            evidence.judged()
                    .forEach(peer -> new PeerDiagnosis(peer, evidence).problem().ifPresent(findings::add));
        }
        if (findings.isEmpty()
                && evidence.judged().stream().noneMatch(peer -> peer.isSure() || PeerDiagnosis.isPlayable(peer))) {
            findings.add(nobodyHeard(evidence));
        }
        if (evidence.judged().stream().noneMatch(PeerDiagnosis::isPlayable) && !evidence.isDeniedTheLan()) {
            evidence.checks().stream()
                    .filter(InterfaceCheck::isTunnel)
                    .map(Diagnosis::tunnel)
                    .forEach(findings::add);
        }
        return new Diagnosis(
                Stream.of(Route.values())
                        .map(route -> RouteVerdict.on(route, evidence))
                        .toList(),
                findings.stream()
                        .distinct()
                        .sorted(Comparator.comparing(finding -> !finding.preventsPlay()))
                        .toList());
    }

    public boolean preventsPlay() {
        return findings.stream().anyMatch(Problem::preventsPlay);
    }

    private static Problem heldPort(int port, String why, Evidence evidence) {
        String otherPort = "give every player the same --group-id, from 1 up, for other ports.";
        return Problem.ofPort(port, why, evidence.platform(), "Leave out --port, or " + otherPort, ", or " + otherPort);
    }

    private static Problem otherVersion(String host, int version) {
        return new Problem(
                "other-version",
                true,
                host + " speaks protocol version " + version + ", and this machine speaks version " + Codec.VERSION
                        + ".",
                "Use the same release on both: " + (version > Codec.VERSION ? "this machine" : host)
                        + " has the older one.");
    }

    private static Optional<Problem> troubleHere(Evidence evidence) {
        if (evidence.checks().isEmpty() && evidence.unused().containsKey(Evidence.UNLISTED)) {
            return Optional.of(new Problem(
                    "no-interfaces",
                    true,
                    "Java " + evidence.unused().get(Evidence.UNLISTED) + ", so no court is found on the LAN.",
                    "Join by address, `squash player ADDRESS`, or try another build of Java."));
        }
        if (evidence.checks().stream().allMatch(InterfaceCheck::isLoopback)) {
            return Optional.of(
                    evidence.unused().containsValue(Evidence.LEFT_OUT)
                            ? new Problem(
                                    "loopback-only",
                                    false,
                                    "Only loopback is in use, so no other machine can be seen.",
                                    "Leave out --interface, and unset SQUASH_INTERFACE.")
                            : new Problem(
                                    "no-network",
                                    true,
                                    "There is no network: only loopback is up, so you can play on this machine alone.",
                                    "Plug in the cable or join the Wi-Fi, and see that it gets an IPv4 address."));
        }
        if (evidence.judged().stream().anyMatch(PeerDiagnosis::isPlayable)) {
            return Optional.empty();
        }
        Optional<String> refusal = evidence.refusal(Route.BROADCAST).flatMap(both -> evidence.refusal(Route.MULTICAST));
        Integer host = evidence.target().host();
        if (evidence.isDeniedTheLan()) {
            return Optional.of(new Problem(
                    "local-network-denied",
                    true,
                    "macOS refuses all that this program sends to the LAN, as it does without Local Network access.",
                    evidence.allowSending()));
        } else if (refusal.isPresent()) {
            return Optional.of(new Problem(
                    "send-refused",
                    true,
                    "This machine refuses to send (" + refusal.get() + "), as a VPN's kill switch or a firewall does.",
                    evidence.allowSending()));
        } else if (host != null && evidence.hostRefused() != null) {
            return Optional.of(new Problem(
                    "no-route",
                    true,
                    "Nothing can be sent to " + Ip.ofV4(host) + " (" + evidence.hostRefused() + ").",
                    "Check the address, and put both machines on one network."));
        } else if (evidence.dropsItsOwnGroups()) {
            return Optional.of(new Problem(
                    "firewall-here",
                    true,
                    "This machine hears neither its own multicast nor its own broadcast, so its firewall"
                            + " drops what comes in.",
                    evidence.openPortsHere() + " Or let the other machine host, and join by address: "
                            + evidence.target()
                                    .joinCommand(
                                            host == null
                                                    ? "ADDRESS"
                                                    : Ip.ofV4(host).toString())
                            + "."));
        }
        return Optional.empty();
    }

    private static Problem nobodyHeard(Evidence evidence) {
        Integer host = evidence.target().host();
        String who = host == null
                ? "No other doctor or court was heard"
                : "No doctor or court was heard at " + Ip.ofV4(host);
        return new Problem(
                "nobody-heard",
                false,
                (evidence.judged().isEmpty() ? who : "The other machine was heard too briefly")
                        + ", so the doctor cannot tell whether the network works.",
                "Leave `squash doctor --watch` running on the other machine, with the same --port or --group-id, and "
                        + (host == null ? "run `squash doctor ADDRESS` here with its address. " : "try again. ")
                        + "If neither hears the other, the Wi-Fi may isolate its clients: use another network, or a"
                        + " phone's hotspot."
                        + switch (evidence.platform()) {
                            case LINUX -> "";
                            case MACOS -> " macOS may be keeping this program off the LAN. " + Platform.ALLOW_THE_LAN;
                            case WINDOWS -> " Or the firewall may drop what comes in. " + evidence.openPortsHere();
                        });
    }

    private static Problem tunnel(InterfaceCheck check) {
        return new Problem(
                "vpn",
                false,
                check.name() + " looks like a VPN, which may keep this machine off its own LAN.",
                "Pause the VPN on " + check.name() + ", or turn on its \"allow LAN\" setting.");
    }
}
