package squash.net.sniffer.mpegts;

import java.util.List;

/**
 * What a transport stream carries, and what is wrong with that, whatever the network did.
 *
 * @param damaged packets that came, but marked as damaged or with no sync byte
 * @param stuckPids those whose counter does not move, and so can tell of no loss
 */
public record TsContents(List<Programme> programmes, PriorityErrors errors, long damaged, List<Integer> stuckPids) {}
