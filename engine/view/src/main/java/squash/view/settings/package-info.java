/**
 * The settings file, and the keys bound in it.
 * The launcher shares it, so nothing here loads jMonkeyEngine or a native library.
 */
@NullMarked
package squash.view.settings;

import org.jspecify.annotations.NullMarked;
