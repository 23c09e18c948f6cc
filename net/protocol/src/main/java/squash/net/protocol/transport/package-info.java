/**
 * Datagrams in and out: decoding, signatures, duplicates, sequence numbers and rate limits. Knows nothing of the game.
 */
@NullMarked
package squash.net.protocol.transport;

import org.jspecify.annotations.NullMarked;
