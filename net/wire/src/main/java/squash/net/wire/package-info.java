/** The bytes of each message, and the checks on what is read. Uses the messages, the keys and Kryo, and does no I/O. */
@NullMarked
package squash.net.wire;

import org.jspecify.annotations.NullMarked;
