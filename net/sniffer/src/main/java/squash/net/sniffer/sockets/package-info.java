/**
 * The sockets that listen to any group on every interface, and what the system dropped from them.
 * Nothing here sends.
 */
@NullMarked
package squash.net.sniffer.sockets;

import org.jspecify.annotations.NullMarked;
