/** What every role on a court does in its turn, and the reasons for which a process leaves. */
@NullMarked
package squash.net.protocol.replica;

import org.jspecify.annotations.NullMarked;
