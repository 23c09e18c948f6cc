/**
 * The front door to the roles, which live in the packages below. None of them reads a clock, opens a socket or starts
 * a thread: time is an argument, and datagrams come and go as bytes. Uses sim and wire.
 */
@NullMarked
package squash.net.protocol;

import org.jspecify.annotations.NullMarked;
