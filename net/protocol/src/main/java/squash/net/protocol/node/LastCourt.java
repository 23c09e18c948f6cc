package squash.net.protocol.node;

import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;
import squash.sim.court.Vec3;

/**
 * What a process keeps of the last court that it was on, in case it comes back.
 *
 * @param stance where its player stood, if it had one
 */
public record LastCourt(Id court, @Nullable Vec3 stance) {}
