/**
 * The doctor: it trades probes with other doctors and queries with courts, or listens to one group, and says what that
 * shows. Only {@code DoctorRun}, {@code DoctorSocket} and {@code GroupDoctor} touch a socket or a clock.
 */
@NullMarked
package squash.net.sniffer.doctor;

import org.jspecify.annotations.NullMarked;
