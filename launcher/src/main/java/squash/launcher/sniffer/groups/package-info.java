/**
 * Groups as users name them: which packets of a capture they mean, and what to join for them.
 * The command line and the window share these.
 */
@NullMarked
package squash.launcher.sniffer.groups;

import org.jspecify.annotations.NullMarked;
