/** Which player's process should run each house bot. It decides, and the terrain acts on that. */
@NullMarked
package squash.net.protocol.terrain;

import org.jspecify.annotations.NullMarked;
