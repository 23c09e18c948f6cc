/** What a rule set answers: who may hit, what a swing does, how a rally ends and what it scores. Uses the players. */
@NullMarked
package squash.sim.rules;

import org.jspecify.annotations.NullMarked;
