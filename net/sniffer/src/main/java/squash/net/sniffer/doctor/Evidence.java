package squash.net.sniffer.doctor;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a doctor has found out.
 *
 * @param unused why, by the name of each interface that was not tested
 * @param heldPorts the system's words, by each of the game's ports that could not be bound
 * @param hostRefused the system's words, if it would not send to the host that the user named
 * @param otherVersions by the address of each machine that speaks another version
 */
public record Evidence(
        DoctorTarget target,
        Platform platform,
        List<InterfaceCheck> checks,
        Map<String, String> unused,
        Map<Integer, String> heldPorts,
        @Nullable String hostRefused,
        List<Peer> peers,
        Map<String, Integer> otherVersions) {
    static final String LEFT_OUT = "left out by --interface or SQUASH_INTERFACE";

    /** Stands among the unused for all interfaces, if the system could not list them. */
    static final String UNLISTED = "others";

    /** The interfaces that lead to a LAN. */
    List<InterfaceCheck> links() {
        return checks.stream()
                .filter(check -> !check.isLoopback() && !check.isTunnel())
                .toList();
    }

    /** Those on other machines, or just those on the host that the user named. */
    List<Peer> judged() {
        Integer host = target.host();
        return peers.stream()
                .filter(peer -> host == null ? !isHere(peer) : peer.has(host))
                .toList();
    }

    public boolean isHere(Peer peer) {
        return peer.isOnThisMachine()
                || checks.stream().anyMatch(check -> peer.has(check.address().ip()));
    }

    boolean isBeyondARouter(Peer peer) {
        return checks.stream()
                .noneMatch(check -> check.address().holds(peer.address().ip()));
    }

    /** Whether the game's own port is held, so that nothing could be tried. */
    public boolean isUntested() {
        return heldPorts.containsKey(target.port());
    }

    /** Whether the doctor sent by this route on its links, and heard itself on none. */
    boolean dropsItsOwn(Route route) {
        return !isUntested()
                && !links().isEmpty()
                && links().stream().noneMatch(link -> link.loopedBack().contains(route));
    }

    /** The system's words, if it would send by this route on none of the links. */
    Optional<String> refusal(Route route) {
        List<String> words = links().stream()
                .map(link -> link.sendRefused().get(route))
                .filter(Objects::nonNull)
                .toList();
        return words.size() == links().size() ? words.stream().findFirst() : Optional.empty();
    }

    boolean dropsItsOwnGroups() {
        return dropsItsOwn(Route.MULTICAST) && dropsItsOwn(Route.BROADCAST);
    }

    /** Without Local Network access, macOS fails each send to a LAN with EHOSTUNREACH, though there is a route. */
    boolean isDeniedTheLan() {
        return platform == Platform.MACOS
                && Stream.of(Route.MULTICAST, Route.BROADCAST)
                        .allMatch(route -> refusal(route).orElse("").contains("No route to host"));
    }

    String allowSending() {
        String pause = " the VPN, or turn on its \"allow LAN\" setting.";
        if (isDeniedTheLan()) {
            return Platform.ALLOW_THE_LAN
                    + (checks.stream().anyMatch(InterfaceCheck::isTunnel)
                            ? " If that is on already, pause" + pause
                            : "");
        }
        return "Pause" + pause + " With no VPN, look at the firewall's outgoing rules.";
    }

    String openPortsHere() {
        return "On this machine, " + platform.openPorts(target.port(), WindowsFirewall.programsHere());
    }

    /** A court does not tell its system, which is then taken to be this one. */
    String openPortsOn(Peer peer) {
        return "On " + peer.address().host() + ", "
                + Objects.requireNonNullElse(peer.platform(), platform).openPorts(target.port(), List.of());
    }
}
