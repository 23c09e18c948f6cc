package squash.net.protocol.replica;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.sim.cave.Cave;
import squash.sim.cave.CaveId;
import squash.sim.game.RuleSets;
import squash.sim.rules.Rules;

/**
 * Refuses a court's state that is well formed and still cannot be, or cannot be played here, before any role acts on
 * it.
 */
final class StateCheck {
    private StateCheck() {}

    /** Why a process must leave on hearing this state, after the one that it knows, if it must. */
    static Optional<Departure> flawOf(CourtState next, @Nullable CourtState known, @Nullable Rules rules) {
        CaveId cave = next.charter().setup().cave();
        return known == null && cave != null && Cave.objectionTo(cave).isPresent()
                ? Cave.objectionTo(cave).map(Departure.Unplayable::new)
                : nonsenseIn(
                                next,
                                known,
                                rules == null ? RuleSets.of(next.charter().setup()) : rules)
                        .map(Departure.Nonsense::new);
    }

    private static Optional<String> nonsenseIn(CourtState next, @Nullable CourtState known, Rules rules) {
        if (known != null && !known.charter().equals(next.charter())) {
            return Optional.of("the court's configuration changed");
        }
        if (!rules.isSound(next.board())) {
            return Optional.of("the board does not fit the rules");
        }
        for (Member member : next.roster()) {
            if (known != null
                    && known.member(member.id())
                            .filter(was -> was.part() != member.part())
                            .isPresent()) {
                return Optional.of("a member changed its part");
            }
            if (!member.isAway() && !next.voicedBy(member.voice()).equals(Optional.of(member))) {
                return Optional.of("one sender speaks for two members");
            }
        }
        return Optional.empty();
    }
}
