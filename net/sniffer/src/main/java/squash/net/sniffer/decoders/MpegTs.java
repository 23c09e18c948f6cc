package squash.net.sniffer.decoders;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.mpegts.TsPacket;
import squash.sim.game.Words;

/**
 * A datagram of an MPEG transport stream, as IPTV sends it.
 *
 * @param rtp null if the stream is in bare UDP
 */
public record MpegTs(@Nullable Rtp rtp, List<TsPacket> packets) implements ForeignMessage {
    private static final Map<Integer, String> FIXED_PIDS = Map.of(
            0, "PAT", 1, "CAT", 0x10, "NIT", 0x11, "SDT", 0x12, "EIT", 0x14, "TDT", TsPacket.NULL_PID, "padding");
    private static final int MAX_PIDS_IN_GIST = 8;

    @Override
    public String gist() {
        var text = new StringBuilder(rtp == null ? "MPEG-TS" : "MPEG-TS in RTP, " + rtp.place());
        text.append(", ").append(Words.count(packets.size(), "packet"));
        int named = 0;
        for (var pid : countsByPid().entrySet()) {
            text.append(named == 0 ? ": " : ", ");
            if (named++ == MAX_PIDS_IN_GIST) {
                text.append("...");
                break;
            }
            String name = FIXED_PIDS.get(pid.getKey());
            text.append(name == null ? "PID " + pid.getKey() : name)
                    .append(pid.getValue() > 1 ? " x" + pid.getValue() : "");
        }
        boolean scrambled = false;
        boolean damaged = false;
        for (TsPacket packet : packets) {
            scrambled |= packet.isScrambled();
            damaged |= packet.isDamaged();
        }
        return text.append(scrambled ? ", scrambled" : "")
                .append(damaged ? ", marked as damaged" : "")
                .toString();
    }

    private Map<Integer, Integer> countsByPid() {
        var counts = new LinkedHashMap<Integer, Integer>();
        packets.forEach(packet -> counts.merge(packet.pid(), 1, Integer::sum));
        return counts;
    }

    @Override
    public List<Field> fields() {
        var fields = new ArrayList<>(rtp == null ? List.of() : rtp.fields());
        fields.add(new Field("pids", packets.stream().map(TsPacket::pid).toList()));
        fields.add(new Field("counters", packets.stream().map(TsPacket::counter).toList()));
        return fields;
    }
}
