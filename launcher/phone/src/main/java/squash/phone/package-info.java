/** An invitation to phones: its address and QR code, and the thread that keeps their pages up to date. */
@NullMarked
package squash.phone;

import org.jspecify.annotations.NullMarked;
