/**
 * All that a process has heard of its court, the base class of the roles that read it, and the reasons for leaving. It
 * sends nothing.
 */
@NullMarked
package squash.net.protocol.replica;

import org.jspecify.annotations.NullMarked;
