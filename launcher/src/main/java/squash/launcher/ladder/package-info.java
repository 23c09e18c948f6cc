/**
 * The ladder as the user climbs it: their progress, from their results, and the court on which they meet each rival.
 */
@NullMarked
package squash.launcher.ladder;

import org.jspecify.annotations.NullMarked;
