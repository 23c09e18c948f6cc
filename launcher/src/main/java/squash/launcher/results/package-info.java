/**
 * What is left of a game once it is over: the results file beside the settings, each tournament's CSV file, and the
 * commands {@code results}, {@code report} and {@code replay}. It wires the sniffer's captures to the protocol and the
 * view.
 */
@NullMarked
package squash.launcher.results;

import org.jspecify.annotations.NullMarked;
