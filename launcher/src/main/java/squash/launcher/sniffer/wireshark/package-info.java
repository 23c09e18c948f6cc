/**
 * The game's dissector for Wireshark: a Lua script, whose numbers and names are the codec's own.
 * The script's fixed part is a resource beside this package.
 */
@NullMarked
package squash.launcher.sniffer.wireshark;

import org.jspecify.annotations.NullMarked;
