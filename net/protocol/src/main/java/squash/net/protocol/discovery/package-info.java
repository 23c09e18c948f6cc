/** The lobby from both sides: announcing a court, and finding and choosing one. */
@NullMarked
package squash.net.protocol.discovery;

import org.jspecify.annotations.NullMarked;
