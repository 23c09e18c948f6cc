/** The command line: the entry point, and each command's options. It wires the network to the window or to text. */
@NullMarked
package squash.launcher.play;

import org.jspecify.annotations.NullMarked;
