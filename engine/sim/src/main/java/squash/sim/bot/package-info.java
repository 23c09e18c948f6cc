/** Computer players. They read snapshots and answer with intents, so they can do nothing that a person cannot. */
@NullMarked
package squash.sim.bot;

import org.jspecify.annotations.NullMarked;
