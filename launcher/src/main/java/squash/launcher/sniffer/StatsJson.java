package squash.launcher.sniffer;

import java.math.BigDecimal;
import java.util.List;
import squash.launcher.console.Json;
import squash.net.sniffer.analysis.Identity;
import squash.net.sniffer.analysis.SenderRow;
import squash.net.sniffer.decoders.Field;
import squash.net.sniffer.decoders.ForeignProtocol;
import squash.net.sniffer.mpegts.TsContents;
import squash.net.sniffer.streams.Delivery;
import squash.net.sniffer.streams.FlowKey;
import squash.net.sniffer.streams.JoinLog;
import squash.net.sniffer.streams.RateMeter.Volume;
import squash.net.sniffer.streams.StopDetector.Stop;
import squash.net.sniffer.streams.StreamRow;

/** A row of statistics as one JSON object. */
final class StatsJson {
    private StatsJson() {}

    static Json of(SenderRow row, boolean summary) {
        Identity sender = row.sender();
        Json json = start(summary, row.addresses(), row.volume())
                .with("sender", sender.id())
                .with("name", sender.name())
                .with("colour", sender.colour())
                .with("court", row.court() == null ? null : row.court().id())
                .with("lost", row.delivery().lost());
        return withDelivery(json, row.delivery()).with("sealed", row.sealed()).with("wantsCopies", row.wantsCopies());
    }

    static Json of(StreamRow row, boolean summary) {
        FlowKey key = row.key();
        Json json = start(summary, List.of(key.source()), row.volume())
                .with("group", key.group().host())
                .with("port", key.group().port())
                .with("protocol", row.protocol() == null ? null : row.protocol().label())
                .with("bitsPerSecond", row.bitsPerSecond());
        if (!key.idText().isEmpty()) {
            json.with(key.protocol() == ForeignProtocol.RTP ? "ssrc" : "run", key.idText());
        }
        if (!key.via().isEmpty()) {
            json.with("interface", key.via());
        }
        Delivery delivery = row.delivery();
        json.with("lost", delivery == null ? null : delivery.lost());
        if (delivery != null) {
            withDelivery(json, delivery).with("missing", delivery.missing()).with("restarts", delivery.restarts());
            row.cumulativeLost().ifPresent(figure -> json.with("cumulativeLost", figure));
        }
        TsContents contents = row.contents();
        if (contents != null) {
            json.with("continuityErrors", contents.errors().continuity())
                    .with("damaged", contents.damaged())
                    .with("stuckPids", contents.stuckPids())
                    .with("programmes", PacketJson.valueOf(new Field("", contents.programmes())))
                    .with("priorityErrors", PacketJson.valueOf(new Field("", contents.errors())));
        }
        if (row.protocol() == ForeignProtocol.SAP) {
            json.withEach("announced", row.announced(), sap -> new Json()
                    .with("name", sap.name())
                    .with("groups", sap.groups())
                    .with("formats", sap.formats()));
        }
        return json.with("droppedHere", row.droppedHere())
                .withEach("stops", row.stops(), StatsJson::of)
                .with("notes", row.sentences());
    }

    private static Json withDelivery(Json json, Delivery delivery) {
        return json.with("lossPercent", 100 * delivery.loss())
                .with("lostAtLeast", delivery.isAtLeast())
                .with("duplicates", delivery.duplicates())
                .with("reordered", delivery.reordered())
                .with("jitterMs", delivery.jitterMs().orElse(Double.NaN));
    }

    private static Json of(Stop stop) {
        var json = new Json()
                .with("time", BigDecimal.valueOf(stop.micros(), 6))
                .with("seconds", stop.seconds())
                .with("resumed", stop.resumed());
        JoinLog.Expiry expiry = stop.expiry();
        return expiry == null
                ? json
                : json.with("secondsAfterJoin", expiry.secondsAfterJoin()).with("cause", Field.word(expiry.cause()));
    }

    private static Json start(boolean summary, List<?> from, Volume volume) {
        return new Json()
                .with("type", "stats")
                .with("summary", summary)
                .with("from", from)
                .with("packets", volume.packets())
                .with("bytes", volume.bytes())
                .with("packetsPerSecond", volume.rate().packets())
                .with("bytesPerSecond", volume.rate().bytes())
                .with("silentSeconds", volume.silentSeconds());
    }
}
