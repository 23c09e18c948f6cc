/** Turns the replica into the stream of final events that a process prints. It sends nothing. */
@NullMarked
package squash.net.protocol.events;

import org.jspecify.annotations.NullMarked;
