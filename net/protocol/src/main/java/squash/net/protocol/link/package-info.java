/** The court clock, and the exchange with the terrain that keeps it right. Reads the replica. */
@NullMarked
package squash.net.protocol.link;

import org.jspecify.annotations.NullMarked;
