package squash.net.protocol.replica;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.sim.cave.Cave;
import squash.sim.cave.CaveId;
import squash.sim.match.Doubles;
import squash.sim.rules.Board;
import squash.sim.rules.Extras;
import squash.sim.rules.Setup;

/**
 * Refuses a court's state that is well formed and still cannot be, or cannot be played here, before any role acts on
 * it.
 */
final class StateCheck {
    private StateCheck() {}

    /** Why a process must leave on hearing this state, after the one that it knows, if it must. */
    static Optional<Departure> flawOf(CourtState next, @Nullable CourtState known) {
        CaveId cave = next.charter().setup().extras().cave();
        return known == null && cave != null && Cave.objectionTo(cave).isPresent()
                ? Cave.objectionTo(cave).map(Departure.Unplayable::new)
                : nonsenseIn(next, known).map(Departure.Nonsense::new);
    }

    private static Optional<String> nonsenseIn(CourtState next, @Nullable CourtState known) {
        if (known != null && !known.charter().equals(next.charter())) {
            return Optional.of("the court's charter changed");
        }
        boolean isDoubles = next.charter().setup().rules() == Setup.RuleSet.DOUBLES;
        if (isDoubles ? !Doubles.isSound(next.board()) : Doubles.hasPartners(next.board())) {
            return Optional.of("the sides do not fit the rules");
        }
        Extras extras = next.charter().setup().extras();
        boolean hasRound = next.board().round() != null;
        if (extras.hasRounds() ? !hasRound && next.board().phase() != Board.Phase.WAITING : hasRound) {
            return Optional.of("the round does not fit the rules");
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
