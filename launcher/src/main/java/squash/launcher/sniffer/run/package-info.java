/**
 * One run of the sniffer: its capture files, the thread that reads, the recording and the closing words.
 * What is shown, and how, is up to a view.
 */
@NullMarked
package squash.launcher.sniffer.run;

import org.jspecify.annotations.NullMarked;
