/**
 * How well this process is linked to the others: the court clock, the loss of multicast, and unicast copies where that
 * fails. It reads the replica and speaks on the channel.
 */
@NullMarked
package squash.net.protocol.link;

import org.jspecify.annotations.NullMarked;
