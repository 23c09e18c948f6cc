/**
 * Packets as a bystander sees them, and the capture files that hold them.
 * It may touch the link layers. It reads and writes streams that it is given, and opens no socket.
 */
@NullMarked
package squash.net.sniffer.capture;

import org.jspecify.annotations.NullMarked;
