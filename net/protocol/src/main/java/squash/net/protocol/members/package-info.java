/** The role that owns a ball's history: it has each strike judged, and says what is final. */
@NullMarked
package squash.net.protocol.members;

import org.jspecify.annotations.NullMarked;
