/**
 * Replacing a terrain or a steward that has gone, and choosing between rivals. A court's side of it reads the replica.
 */
@NullMarked
package squash.net.protocol.election;

import org.jspecify.annotations.NullMarked;
