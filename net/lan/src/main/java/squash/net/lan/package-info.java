/** Real sockets, the real clock, and the one thread that drives a program. Uses role and wire. */
@NullMarked
package squash.net.lan;

import org.jspecify.annotations.NullMarked;
