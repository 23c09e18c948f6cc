/**
 * IPv4 and IPv6 as a capture holds them: addresses, headers, fragments, and messages about group membership.
 * Values and parsers alone: nothing here does I/O.
 */
@NullMarked
package squash.net.sniffer.ip;

import org.jspecify.annotations.NullMarked;
