/** What a phone is sent to show of a moment: positions to draw, and words. No I/O. */
@NullMarked
package squash.phone.screen;

import org.jspecify.annotations.NullMarked;
