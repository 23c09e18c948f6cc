/** Keys, signatures and encryption. Uses Bouncy Castle, and knows nothing of messages or of the game. */
@NullMarked
package squash.net.wire.crypto;

import org.jspecify.annotations.NullMarked;
