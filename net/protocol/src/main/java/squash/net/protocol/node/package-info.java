/**
 * One process of the game, and its stay on one court. It alone writes the replica, and gives each role its turn. Here
 * too are the roles of those who join: a player, a ball, the court clock, and unicast copies where multicast fails.
 */
@NullMarked
package squash.net.protocol.node;

import org.jspecify.annotations.NullMarked;
