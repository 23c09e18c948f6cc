/**
 * The role that runs a court: its roster, its referee, its walls and its shared bots. Also how a terrain or a steward
 * that has gone is replaced, and rivals are chosen between. It reads the replica and speaks on the channel.
 */
@NullMarked
package squash.net.protocol.terrain;

import org.jspecify.annotations.NullMarked;
