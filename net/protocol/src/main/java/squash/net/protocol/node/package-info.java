/**
 * One process of the game, and its stay on one court. It builds the roles, alone writes the replica, and gives each
 * role its turn.
 */
@NullMarked
package squash.net.protocol.node;

import org.jspecify.annotations.NullMarked;
