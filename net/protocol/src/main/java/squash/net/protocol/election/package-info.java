/** Getting onto a court and staying there: joining, bearing witness, and replacing a terrain that has gone. */
@NullMarked
package squash.net.protocol.election;

import org.jspecify.annotations.NullMarked;
