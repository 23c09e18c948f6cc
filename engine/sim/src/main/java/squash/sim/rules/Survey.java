package squash.sim.rules;

import java.util.List;
import java.util.Optional;
import squash.sim.court.Id;

/** What a referee may look at: the players and balls in the order they joined, and the balls' final histories. */
public record Survey(List<Entrant> players, List<Id> balls, List<Ledger> ledgers) {
    Optional<Ledger> ledgerOf(Opening opening) {
        return ledgers.stream()
                .filter(ledger -> ledger.rally().opening().equals(opening))
                .findFirst();
    }
}
