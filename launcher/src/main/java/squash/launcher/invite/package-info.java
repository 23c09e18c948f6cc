/** Inviting phones from a command: its options, what it prints, and the seats that they get. */
@NullMarked
package squash.launcher.invite;

import org.jspecify.annotations.NullMarked;
