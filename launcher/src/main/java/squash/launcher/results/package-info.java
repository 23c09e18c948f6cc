/** The results file beside the settings, the record that follows from it, and the command {@code results}. */
@NullMarked
package squash.launcher.results;

import org.jspecify.annotations.NullMarked;
