/** What tests of real processes stand on: a private LAN, a virtual display, and the jar running on them. */
@NullMarked
package squash.launcher.rig;

import org.jspecify.annotations.NullMarked;
