package squash.launcher.sniffer;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Json;
import squash.launcher.console.Terminal;
import squash.launcher.sniffer.doctor.DoctorRun;
import squash.launcher.sniffer.doctor.Outages;
import squash.launcher.sniffer.doctor.Passage;
import squash.launcher.sniffer.doctor.Peer;
import squash.launcher.sniffer.doctor.Route;
import squash.launcher.sniffer.reading.Text;
import squash.net.wire.message.Address.Ip;

/** Prints a line for each peer every second, and says when multicast from one stops or resumes. */
final class WatchLog implements DoctorRun.Progress {
    private final Outages outages = new Outages();
    private final Terminal terminal;
    private final boolean json;
    private long startMicros;

    WatchLog(Terminal terminal, boolean json) {
        this.terminal = terminal;
        this.json = json;
    }

    @Override
    public void report(List<Peer> peers, long nowMicros) {
        startMicros = startMicros == 0 ? nowMicros : startMicros;
        for (Peer peer : peers) {
            if (json) {
                terminal.print(DoctorJson.watching(peer, nowMicros));
            } else {
                String court = peer.court() == null ? "" : "  court " + peer.court();
                terminal.print(Text.clock(nowMicros) + "  "
                        + Text.pad(peer.address().host().toString(), 15) + "  " + cell(peer, Route.MULTICAST, nowMicros)
                        + "  "
                        + (cell(peer, Route.UNICAST, nowMicros) + court).stripTrailing());
            }
        }
        outages.changes(peers).forEach(this::tell);
    }

    private static String cell(Peer peer, Route route, long nowMicros) {
        Double trip = peer.roundTripMs(route);
        String figures = "in " + loss(peer.from(route), peer.recentLossFrom(route, nowMicros)) + ", out "
                + loss(peer.to(route), peer.recentLossTo(route))
                + (trip != null && peer.from(route).state() == Passage.State.WORKS
                        ? ", " + Text.fixed(trip, 2) + " ms"
                        : "");
        return route.label() + " " + Text.pad(figures, 35);
    }

    private static String loss(Passage passage, @Nullable Integer recent) {
        Integer percent = recent == null ? passage.lossPercent() : recent;
        return percent == null || passage.state() != Passage.State.WORKS ? passage.label() : percent + "% lost";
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
            terminal.print("Multicast from " + host + " " + word + " at " + Text.clock(change.micros()) + ", " + seconds
                    + " s after the join.");
        }
    }
}
