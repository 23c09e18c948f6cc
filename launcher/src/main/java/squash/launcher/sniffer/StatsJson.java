package squash.launcher.sniffer;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import squash.launcher.console.Json;
import squash.launcher.sniffer.decoders.Protocol;
import squash.launcher.sniffer.reading.SenderRow;
import squash.launcher.sniffer.streams.Delivery;
import squash.launcher.sniffer.streams.FlowKey;
import squash.launcher.sniffer.streams.Stop;
import squash.launcher.sniffer.streams.StreamRow;
import squash.net.sniffer.capture.Directory;
import squash.net.sniffer.capture.Sender;

/** A row of statistics as one JSON object. */
final class StatsJson {
    private StatsJson() {}

    static Json of(SenderRow row, boolean summary) {
        Directory.Entry sender = Objects.requireNonNull(row.sender());
        return start(summary, row.addresses(), row.packets(), row.bytes(), row.rate(), row.silentSeconds())
                .with("sender", sender.id())
                .with("name", sender.name())
                .with("colour", sender.colour())
                .with("court", row.court() == null ? null : row.court().id())
                .with("lost", row.lost())
                .with("lossPercent", 100 * row.loss())
                .with("duplicates", row.duplicates())
                .with("reordered", row.reordered())
                .with("jitterMs", row.jitterMs().orElse(Double.NaN))
                .with("sealed", row.sealed())
                .with("wantsCopies", row.wantsCopies());
    }

    static Json of(StreamRow row, boolean summary) {
        FlowKey key = row.key();
        Json json = start(summary, List.of(key.source()), row.packets(), row.bytes(), row.rate(), row.silentSeconds())
                .with("group", key.group().host())
                .with("port", key.group().port())
                .with("protocol", row.protocol() == null ? null : row.protocol().label())
                .with("bitsPerSecond", row.bitsPerSecond());
        if (!key.idText().isEmpty()) {
            json.with(key.protocol() == Protocol.RTP ? "ssrc" : "run", key.idText());
        }
        Delivery delivery = row.delivery();
        json.with("lost", delivery == null ? null : delivery.lost());
        if (delivery != null) {
            json.with("lossPercent", 100 * delivery.loss())
                    .with("missing", delivery.missing())
                    .with("duplicates", delivery.duplicates())
                    .with("reordered", delivery.reordered())
                    .with("jitterMs", delivery.jitterMs().orElse(Double.NaN));
            if (row.protocol() == Protocol.MPEG_TS) {
                json.with("continuityErrors", delivery.continuityErrors());
            }
        }
        return json.with("droppedHere", row.droppedHere())
                .with("stops", row.stops().stream().map(StatsJson::of).toList())
                .with("notes", row.sentences());
    }

    private static Json of(Stop stop) {
        var json = new Json()
                .with("time", BigDecimal.valueOf(stop.micros(), 6))
                .with("seconds", stop.seconds())
                .with("resumed", stop.resumed());
        stop.secondsAfterJoin().ifPresent(seconds -> json.with("secondsAfterJoin", seconds));
        return json;
    }

    private static Json start(
            boolean summary, List<?> from, long packets, long bytes, Sender.Rate rate, double silentSeconds) {
        return new Json()
                .with("type", "stats")
                .with("summary", summary)
                .with("from", from)
                .with("packets", packets)
                .with("bytes", bytes)
                .with("packetsPerSecond", rate.packets())
                .with("bytesPerSecond", rate.bytes())
                .with("silentSeconds", silentSeconds);
    }
}
