/**
 * The roles of those who join a court: a player, a ball, and what links each process to the others, which is the court
 * clock and unicast copies where multicast fails. They read the replica and speak on the channel.
 */
@NullMarked
package squash.net.protocol.members;

import org.jspecify.annotations.NullMarked;
