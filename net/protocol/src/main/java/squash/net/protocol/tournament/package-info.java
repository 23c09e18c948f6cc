/** A tournament's processes: each holds the record, one is its steward, and players run their own courts. No I/O. */
@NullMarked
package squash.net.protocol.tournament;

import org.jspecify.annotations.NullMarked;
