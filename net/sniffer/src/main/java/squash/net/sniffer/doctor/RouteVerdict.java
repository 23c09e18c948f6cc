package squash.net.sniffer.doctor;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import squash.net.wire.message.Address.Ip;

/**
 * How one route fares, between this machine and all that it judges.
 *
 * @param word works, lossy, stopped, one-way, blocked or unknown
 * @param fix empty where there is nothing to do
 */
public record RouteVerdict(Route route, String word, String text, String fix) {
    private static final int BAD_LOSS_PERCENT = 10;
    /** The worst first. */
    private static final List<String> WORDS = List.of("blocked", "one-way", "stopped", "lossy", "works", "unknown");

    static RouteVerdict on(Route route, Evidence evidence) {
        List<RouteVerdict> each = evidence.judged().stream()
                .map(peer -> between(route, peer, evidence).explainedBy(new PeerDiagnosis(peer, evidence)))
                .sorted(Comparator.comparingInt(verdict -> WORDS.indexOf(verdict.word)))
                .toList();
        if (each.isEmpty()) {
            return alone(route, evidence);
        }
        RouteVerdict worst = each.get(0);
        String texts = each.stream()
                .filter(verdict -> verdict.word.equals(worst.word))
                .map(RouteVerdict::text)
                .distinct()
                .collect(Collectors.joining(" "));
        return new RouteVerdict(route, worst.word, texts, worst.fix);
    }

    /** A route on its own cannot tell a firewall or a wrong subnet from a network that filters. */
    private RouteVerdict explainedBy(PeerDiagnosis whole) {
        boolean isBlocked = word.equals("blocked") || word.equals("one-way");
        return whole.causeAtEitherEnd()
                .filter(cause -> isBlocked && whole.evidence().refusal(route).isEmpty())
                .map(cause -> new RouteVerdict(route, word, text, cause.fix()))
                .orElse(this);
    }

    private static RouteVerdict alone(Route route, Evidence evidence) {
        if (route == Route.UNICAST || !evidence.dropsItsOwn(route)) {
            return new RouteVerdict(route, "unknown", "Cannot tell, with no other machine heard.", "");
        }
        return evidence.refusal(route)
                .map(why -> new RouteVerdict(
                        route, "blocked", "This machine will not send it (" + why + ").", evidence.allowSending()))
                .orElseGet(() -> new RouteVerdict(
                        route, "blocked", "This machine does not even hear its own.", evidence.openPortsHere()));
    }

    private static RouteVerdict between(Route route, Peer peer, Evidence evidence) {
        RouteHealth in = peer.from(route);
        RouteHealth out = peer.to(route);
        Ip host = peer.address().host();
        if (in.state() == RouteHealth.State.STOPPED || out.state() == RouteHealth.State.STOPPED) {
            String querier = "A switch that snoops IGMP does that when its queries go unanswered. Let IGMP through the"
                    + " firewalls of both machines. If they do, turn the LAN's querier on, or snooping off.";
            return new RouteVerdict(
                    route,
                    "stopped",
                    "It worked with " + host + ", and then stopped.",
                    route == Route.MULTICAST ? querier : "");
        } else if (in.works() && out.fails()) {
            return new RouteVerdict(
                    route,
                    "one-way",
                    "It comes from " + host + ", but does not get there.",
                    fixOfSending(route, peer, evidence));
        } else if (in.fails() && out.works()) {
            return new RouteVerdict(
                    route,
                    "one-way",
                    "It gets to " + host + ", but does not come from there.",
                    evidence.openPortsHere());
        } else if (in.fails() || out.fails()) {
            String text = in.fails() && out.fails()
                    ? "It is blocked both ways between here and "
                    : in.fails() ? "It does not come from " : "It does not get to ";
            return new RouteVerdict(route, "blocked", text + host + ".", fixOfBlock(route, peer, evidence));
        } else if (!in.works() && !out.works()) {
            return new RouteVerdict(route, "unknown", "Cannot tell, as " + host + " was heard too briefly.", "");
        }
        int loss = Math.max(
                Objects.requireNonNullElse(in.lossPercent(), 0), Objects.requireNonNullElse(out.lossPercent(), 0));
        String ways = in.works() && out.works()
                ? "It works both ways with " + host
                : in.works() ? "It comes from " + host : "It gets to " + host;
        return loss < BAD_LOSS_PERCENT
                ? new RouteVerdict(
                        route, "works", ways + (in.works() && out.works() ? "." : "; the other way is untested."), "")
                : new RouteVerdict(
                        route, "lossy", ways + ", but " + loss + "% is lost.", "On Wi-Fi, move nearer or use a cable.");
    }

    private static String fixOfSending(Route route, Peer peer, Evidence evidence) {
        return evidence.refusal(route).isPresent() || evidence.isDeniedTheLan()
                ? evidence.allowSending()
                : evidence.openPortsOn(peer);
    }

    private static String fixOfBlock(Route route, Peer peer, Evidence evidence) {
        if (evidence.isDeniedTheLan()) {
            return evidence.allowSending();
        } else if (route != Route.UNICAST && evidence.isBeyondARouter(peer)) {
            return "It is on another subnet, and a router passes on no " + route.label() + ". Join by address.";
        } else if (evidence.refusal(route).isPresent() || !peer.hearsThisMachine()) {
            return fixOfSending(route, peer, evidence);
        } else if (route != Route.UNICAST && evidence.dropsItsOwn(route)) {
            return "This machine's firewall drops " + route.label() + ". " + evidence.openPortsHere();
        }
        return "Look for a setting of the access point or switch that filters " + route.label()
                + " or isolates clients.";
    }
}
