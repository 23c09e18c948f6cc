package squash.launcher.sniffer;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Json;
import squash.launcher.console.Table;
import squash.launcher.console.Terminal;
import squash.net.sniffer.decoders.TimeOfDay;
import squash.net.sniffer.doctor.Peer;
import squash.net.sniffer.doctor.Route;
import squash.net.sniffer.doctor.RouteHealth;
import squash.net.sniffer.doctor.RouteHealth.Outages;
import squash.net.wire.message.Address.Ip;
import squash.sim.court.Text;

/** Prints a line for each peer every second, and says when multicast from one stops or resumes. */
final class DoctorWatchLog {
    private static final Table LAYOUT = new Table(2, 0, 15, 45, 43, 0);

    private final Outages outages = new Outages();
    private final Terminal terminal;
    private final boolean json;
    private long startMicros;

    DoctorWatchLog(Terminal terminal, boolean json) {
        this.terminal = terminal;
        this.json = json;
    }

    void report(List<Peer> peers, long nowMicros) {
        startMicros = startMicros == 0 ? nowMicros : startMicros;
        for (Peer peer : peers) {
            if (json) {
                terminal.print(DoctorJson.watching(peer, nowMicros));
            } else {
                terminal.print(LAYOUT.row(
                        TimeOfDay.of(nowMicros),
                        peer.address().host(),
                        cell(peer, Route.MULTICAST, nowMicros),
                        cell(peer, Route.UNICAST, nowMicros),
                        peer.court() == null ? "" : "court " + peer.court()));
            }
        }
        outages.changes(peers).forEach(this::tell);
    }

    private static String cell(Peer peer, Route route, long nowMicros) {
        Double trip = peer.roundTripMs(route);
        return route.label() + " in " + loss(peer.from(route), peer.recentLossFrom(route, nowMicros)) + ", out "
                + loss(peer.to(route), peer.recentLossTo(route))
                + (trip != null && peer.from(route).state() == RouteHealth.State.WORKS
                        ? ", " + Text.fixed(trip, 2) + " ms"
                        : "");
    }

    private static String loss(RouteHealth health, @Nullable Integer recent) {
        Integer percent = recent == null ? health.lossPercent() : recent;
        return percent == null || health.state() != RouteHealth.State.WORKS ? health.label() : percent + "% lost";
    }

    private void tell(Outages.Change change) {
        String word = change.stopped() ? "stopped" : "resumed";
        Ip host = change.peer().address().host();
        long seconds = Math.max(0, change.micros() - startMicros) / 1_000_000;
        if (json) {
            terminal.print(new Json()
                    .with("type", word)
                    .with("address", host)
                    .with("time", BigDecimal.valueOf(change.micros(), 6))
                    .with("secondsAfterJoin", seconds));
        } else {
            terminal.print("Multicast from " + host + " " + word + " at " + TimeOfDay.of(change.micros()) + ", "
                    + seconds + " s after the join.");
        }
    }
}
