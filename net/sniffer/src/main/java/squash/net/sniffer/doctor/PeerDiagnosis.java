package squash.net.sniffer.doctor;

import java.util.Optional;
import squash.net.wire.message.Address.Ip;

/** What stands between this machine and one other, and how the two can play. */
record PeerDiagnosis(Peer peer, Evidence evidence) {
    /** A court's traffic goes by multicast, or else as unicast copies. */
    static boolean isPlayable(Peer peer) {
        return (peer.from(Route.MULTICAST).works() || peer.from(Route.UNICAST).works())
                && (peer.to(Route.MULTICAST).works() || peer.to(Route.UNICAST).works());
    }

    Optional<Problem> problem() {
        return causeAtEitherEnd().or(this::causeBetween);
    }

    /** One for which the network between is not to blame. */
    Optional<Problem> causeAtEitherEnd() {
        if (!peer.isSure() || evidence.isDeniedTheLan()) {
            return Optional.empty();
        } else if (isAnotherSubnetOnThisWire()) {
            return Optional.of(otherSubnet());
        } else if (!peer.hearsThisMachine()) {
            return Optional.of(new Problem(
                    "firewall-there",
                    true,
                    host() + " is heard here, but hears nothing from this machine: a firewall on " + host()
                            + " drops what comes in.",
                    evidence.openPortsOn(peer) + " Or host here, and " + joinFromThere()));
        } else if (!isPlayable(peer) || (isOpenHere() && isOpenThere())) {
            return Optional.empty();
        }
        return Optional.of(isOpenHere() ? repliesOnlyThere() : isOpenThere() ? repliesOnlyHere() : repliesOnlyOnBoth());
    }

    private Optional<Problem> causeBetween() {
        if (!peer.isSure() || worksBothWays(Route.MULTICAST)) {
            return Optional.empty();
        } else if (!isPlayable(peer)) {
            return Optional.of(new Problem(
                    "no-way",
                    true,
                    "Play needs multicast or unicast in each direction, and in one there is neither between"
                            + " here and " + host() + ".",
                    "Put both machines on another network, such as a phone's hotspot."));
        }
        // A court that was heard with no address given has been found just as a player would find it.
        boolean found = (groupsComeIn() && groupsGetThere())
                || (peer.court() != null && evidence.target().host() == null);
        return Optional.of(new Problem(
                "multicast-blocked",
                false,
                "Multicast is blocked between here and " + host() + ", so the game will use unicast copies.",
                found
                        ? "You can play as it is, since courts are found by broadcast."
                        : "Broadcast fails too, so " + joinFromHere()));
    }

    /** No router passes on multicast with a TTL of 1. */
    private boolean isAnotherSubnetOnThisWire() {
        return evidence.isBeyondARouter(peer)
                && evidence.target().ttl() == 1
                && peer.from(Route.MULTICAST).works()
                && !worksBothWays(Route.UNICAST);
    }

    private Problem otherSubnet() {
        boolean plays = worksBothWays(Route.MULTICAST);
        return new Problem(
                "other-subnet",
                !plays,
                host() + " is on the same wire as this machine, but on another subnet, and no router joins the two."
                        + (plays ? " Multicast alone carries the game, so joining by address fails." : ""),
                (plays ? "You can play as it is, with no address. To mend it, give" : "Give")
                        + " both machines addresses in one subnet, as by setting both to automatic (DHCP).");
    }

    private Problem repliesOnlyHere() {
        String way = "Let " + host() + " host, and " + joinFromHere();
        return repliesOnly("replies-only-here", "This machine", way, evidence.openPortsHere());
    }

    private Problem repliesOnlyThere() {
        return repliesOnly(
                "replies-only-there", host(), "Host here, and " + joinFromThere(), evidence.openPortsOn(peer));
    }

    private static Problem repliesOnly(String cause, String machine, String wayToPlay, String openPorts) {
        return new Problem(
                cause,
                false,
                machine
                        + " lets in only replies, as behind a firewall or NAT. It can join a court, but only by"
                        + " address, and cannot host one.",
                wayToPlay + " To lift that, give a virtual machine a bridged network, or open the firewall. "
                        + openPorts);
    }

    private Problem repliesOnlyOnBoth() {
        return new Problem(
                "firewall-here",
                true,
                "Both this machine and " + host() + " let in only replies, so neither can host.",
                evidence.openPortsHere() + " Then host here, and " + joinFromThere());
    }

    /** Where groups pass one way alone a knock proves nothing, since Windows takes it for a reply to a multicast. */
    private boolean isOpenHere() {
        return groupsComeIn()
                || (peer.court() == null ? peer.knocksComeIn() && !groupsGetThere() : !evidence.dropsItsOwnGroups());
    }

    private boolean isOpenThere() {
        return groupsGetThere() || peer.court() != null || (peer.knocksGetThere() && !groupsComeIn());
    }

    private boolean groupsComeIn() {
        return peer.from(Route.MULTICAST).works() || peer.from(Route.BROADCAST).works();
    }

    private boolean groupsGetThere() {
        return peer.to(Route.MULTICAST).works() || peer.to(Route.BROADCAST).works();
    }

    private boolean worksBothWays(Route route) {
        return peer.from(route).works() && peer.to(route).works();
    }

    private String joinFromHere() {
        return "join by address: " + evidence.target().joinCommand(host()) + ".";
    }

    private String joinFromThere() {
        String here = evidence.checks().stream()
                .filter(check -> check.address().holds(peer.address().ip()))
                .findFirst()
                .or(() -> evidence.links().stream().findFirst())
                .map(check -> Ip.ofV4(check.address().ip()).toString())
                .orElse("ADDRESS");
        return "join from there by address: " + evidence.target().joinCommand(here) + ".";
    }

    private String host() {
        return peer.address().host().toString();
    }
}
