/**
 * The doctor: it trades probes with other doctors and queries with courts, and says what that shows.
 * Only {@code Consultation} and {@code ProbeSocket} touch a socket; the rest takes the time as an argument.
 */
@NullMarked
package squash.launcher.sniffer.doctor;

import org.jspecify.annotations.NullMarked;
