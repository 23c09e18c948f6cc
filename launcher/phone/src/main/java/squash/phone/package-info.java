/**
 * An invitation to phones: its address and QR code, the web server and who may use it, and the thread that keeps their
 * pages up to date. Only this package knows Jetty.
 */
@NullMarked
package squash.phone;

import org.jspecify.annotations.NullMarked;
