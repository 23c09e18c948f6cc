package squash.net.sniffer.mpegts;

import java.util.List;
import java.util.stream.IntStream;
import squash.sim.game.Words;

/**
 * The first-priority errors of ETSI TR 101 290, in its order, 1.1 to 1.6. An absence counts once, however long it is.
 *
 * @param syncLoss two or more sync bytes in a row were wrong
 * @param syncByte a sync byte was wrong
 * @param pat the PAT stayed away for half a second, was scrambled, or had another table on its PID
 * @param continuity a counter jumped
 * @param pmt a PMT stayed away for half a second, or was scrambled
 * @param pid sound or picture that a PMT lists stayed away for five seconds
 */
public record PriorityErrors(long syncLoss, long syncByte, long pat, long continuity, long pmt, long pid) {
    /** One for each kind that there has been. */
    public List<String> phrases() {
        List<String> names = List.of("sync loss", "sync byte", "PAT", "continuity", "PMT", "PID");
        long[] counts = {syncLoss, syncByte, pat, continuity, pmt, pid};
        return IntStream.range(0, counts.length)
                .filter(kind -> counts[kind] > 0)
                .mapToObj(kind -> Words.count(counts[kind], names.get(kind) + " error"))
                .toList();
    }
}
