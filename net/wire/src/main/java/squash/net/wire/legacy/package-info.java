/** Reads the versions that earlier releases left in captures, as today's messages. Only the sniffer uses it. */
@NullMarked
package squash.net.wire.legacy;

import org.jspecify.annotations.NullMarked;
