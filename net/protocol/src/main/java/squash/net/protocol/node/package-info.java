/** One stay on one court. It builds the roles, writes the replica, and gives each role its turn. */
@NullMarked
package squash.net.protocol.node;

import org.jspecify.annotations.NullMarked;
