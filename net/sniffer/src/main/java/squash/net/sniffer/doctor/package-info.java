/**
 * The doctor: it trades probes with other doctors and queries with courts, and says what that shows.
 * Only {@code DoctorRun} and {@code DoctorSocket} touch a socket; the rest takes the time as an argument.
 */
@NullMarked
package squash.net.sniffer.doctor;

import org.jspecify.annotations.NullMarked;
