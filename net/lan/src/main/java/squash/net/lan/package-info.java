/**
 * Real sockets and interfaces, the real clock, and the one thread that drives a program.
 * It may touch the protocol and the wire.
 */
@NullMarked
package squash.net.lan;

import org.jspecify.annotations.NullMarked;
