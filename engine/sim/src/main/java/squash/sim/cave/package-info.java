/** A cavern of blocks, made from a seed: its shape, where people can stand, and its faces. */
@NullMarked
package squash.sim.cave;

import org.jspecify.annotations.NullMarked;
