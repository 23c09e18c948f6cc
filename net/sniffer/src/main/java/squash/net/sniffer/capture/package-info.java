/**
 * Traffic as a bystander sees it: sockets that only listen, capture files, and statistics for each sender.
 * Nothing here sends.
 */
@NullMarked
package squash.net.sniffer.capture;

import org.jspecify.annotations.NullMarked;
