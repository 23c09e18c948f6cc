/**
 * Terrain, ball, player and listener. They read no clock, open no socket and start no thread: time is an argument,
 * and datagrams come and go as bytes. Uses sim and wire.
 */
@NullMarked
package squash.net.role;

import org.jspecify.annotations.NullMarked;
