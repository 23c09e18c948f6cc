/** The messages, as values. Uses the game's types, and knows nothing of bytes. */
@NullMarked
package squash.net.wire.message;

import org.jspecify.annotations.NullMarked;
