/** The game's traffic, carried the usual other ways: bare multicast, KryoNet and JGroups. */
@NullMarked
package squash.bench.peers;

import org.jspecify.annotations.NullMarked;
