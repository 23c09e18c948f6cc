/**
 * What the sniffer makes of the traffic: decoded packets, their fields, and rows of statistics, as plain text.
 * The terminal and the window both show these. Nothing here does I/O.
 */
@NullMarked
package squash.launcher.sniffer.reading;

import org.jspecify.annotations.NullMarked;
