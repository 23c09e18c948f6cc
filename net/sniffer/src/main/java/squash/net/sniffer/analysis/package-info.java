/**
 * From a source of packets to all that can be said of them: names, descriptions, filters and statistics. It joins the
 * game's codec, the other decoders and the streams, and has the dissector for Wireshark. It prints nothing.
 */
@NullMarked
package squash.net.sniffer.analysis;

import org.jspecify.annotations.NullMarked;
