package squash.launcher.sniffer;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import squash.launcher.console.Json;
import squash.net.sniffer.doctor.Diagnosis;
import squash.net.sniffer.doctor.Evidence;
import squash.net.sniffer.doctor.InterfaceCheck;
import squash.net.sniffer.doctor.Peer;
import squash.net.sniffer.doctor.Problem;
import squash.net.sniffer.doctor.Route;
import squash.net.sniffer.doctor.RouteVerdict;

/** The doctor's report, for scripts: an object for each interface, peer, verdict and finding. */
final class DoctorJson {
    private DoctorJson() {}

    static List<Json> of(Evidence evidence, Diagnosis diagnosis) {
        var objects = new ArrayList<Json>();
        evidence.checks().forEach(check -> objects.add(of(check, !evidence.isUntested())));
        evidence.unused()
                .forEach((name, why) ->
                        objects.add(typed("interface").with("name", name).with("unused", why)));
        evidence.peers().forEach(peer -> objects.add(of("peer", peer).with("thisMachine", evidence.isHere(peer))));
        for (RouteVerdict verdict : diagnosis.verdicts()) {
            objects.add(typed("verdict")
                    .with("route", verdict.route().label())
                    .with("verdict", verdict.word())
                    .with("text", verdict.text())
                    .with("fix", verdict.fix()));
        }
        diagnosis.findings().forEach(problem -> objects.add(of(problem)));
        return objects;
    }

    static Json of(Problem problem) {
        return typed("finding")
                .with("cause", problem.cause())
                .with("preventsPlay", problem.preventsPlay())
                .with("text", problem.text())
                .with("fix", problem.fix());
    }

    private static Json of(InterfaceCheck check, boolean tested) {
        Json json = typed("interface").with("name", check.name()).with("address", check.subnet());
        return tested
                ? json.with("join", check.joinRefused() == null)
                        .with("send", !check.sendRefused().containsKey(Route.MULTICAST))
                        .with("loopback", check.loopedBack().contains(Route.MULTICAST))
                : json;
    }

    /** One second's line of {@code --watch}. */
    static Json watching(Peer peer, long nowMicros) {
        Json json = of("watch", peer);
        for (Route route : List.of(Route.MULTICAST, Route.UNICAST)) {
            json.object(route.label())
                    .with("recentLossInPercent", peer.recentLossFrom(route, nowMicros))
                    .with("recentLossOutPercent", peer.recentLossTo(route));
        }
        return json.with("time", BigDecimal.valueOf(nowMicros, 6));
    }

    private static Json of(String type, Peer peer) {
        Json json = typed(type)
                .with("id", peer.id())
                .with("address", peer.address().host())
                .with("court", peer.court());
        for (Route route : Route.values()) {
            json.with(
                    route.label(),
                    new Json()
                            .with("in", peer.from(route).label())
                            .with("out", peer.to(route).label())
                            .with("lossInPercent", peer.from(route).lossPercent())
                            .with("lossOutPercent", peer.to(route).lossPercent())
                            .with("roundTripMs", peer.roundTripMs(route)));
        }
        return json;
    }

    private static Json typed(String type) {
        return new Json().with("type", type);
    }
}
