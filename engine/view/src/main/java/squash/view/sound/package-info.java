/**
 * What is heard: each contact where it happens, and a chime for a rally won or lost.
 * With no sound device it is left out.
 */
@NullMarked
package squash.view.sound;

import org.jspecify.annotations.NullMarked;
