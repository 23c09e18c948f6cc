/**
 * Turns the replica into the stream of final events that a process prints, and that stream into a match's statistics.
 * It sends nothing.
 */
@NullMarked
package squash.net.protocol.events;

import org.jspecify.annotations.NullMarked;
