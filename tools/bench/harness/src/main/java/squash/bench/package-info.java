/** The benchmark: starts the game and its peers as real processes on a private LAN, and compares them. */
@NullMarked
package squash.bench;

import org.jspecify.annotations.NullMarked;
