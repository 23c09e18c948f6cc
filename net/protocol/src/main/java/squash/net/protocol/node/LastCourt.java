package squash.net.protocol.node;

import java.util.Map;
import squash.sim.court.Id;
import squash.sim.court.Vec3;

/**
 * What a process keeps of the last court that it was on, in case it comes back.
 *
 * @param stances where its players stood, by their voices
 */
record LastCourt(Id court, Map<Id, Vec3> stances) {}
