/** The phones that are connected, and the seats that they hold. It is told the time, and touches no socket. */
@NullMarked
package squash.phone.guests;

import org.jspecify.annotations.NullMarked;
