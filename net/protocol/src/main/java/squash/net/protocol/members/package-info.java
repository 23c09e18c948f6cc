/**
 * The roles of those who join a court: a player, and a ball, which has each strike judged and says what is final. They
 * read the replica and speak on the channel.
 */
@NullMarked
package squash.net.protocol.members;

import org.jspecify.annotations.NullMarked;
