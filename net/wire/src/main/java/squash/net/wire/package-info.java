/** The messages and their bytes. Uses sim and Kryo, and does no I/O. */
@NullMarked
package squash.net.wire;

import org.jspecify.annotations.NullMarked;
