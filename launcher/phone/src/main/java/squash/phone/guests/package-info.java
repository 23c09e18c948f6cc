/**
 * The phones that are connected, the seats that they hold, and what they are sent and say, as JSON. The page's {@code
 * messages.d.ts} follows from those messages. It is told the time, and touches no socket.
 */
@NullMarked
package squash.phone.guests;

import org.jspecify.annotations.NullMarked;
