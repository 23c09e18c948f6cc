/**
 * Computer players, and the ladder of rivals that they make. They read snapshots and answer with intents, so they can
 * do nothing that a person cannot.
 */
@NullMarked
package squash.sim.bot;

import org.jspecify.annotations.NullMarked;
