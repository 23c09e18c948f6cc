/** The tournaments that this machine has had a part in, each as a CSV file that can be shown again or resumed. */
@NullMarked
package squash.launcher.archive;

import org.jspecify.annotations.NullMarked;
