/**
 * From a sighting to all that can be said of it, whether it is the game's or another program's.
 * It joins the game's decoding, the other decoders and the statistics. Nothing here does I/O.
 */
@NullMarked
package squash.launcher.sniffer.analysis;

import org.jspecify.annotations.NullMarked;
