package squash.view.hud.game;

import java.util.Optional;
import java.util.stream.Stream;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** What a line of waiting players means for those on court. */
public record WaitingLine(Snapshot court) {

    /** Who is next, if anyone waits. */
    public Optional<PlayerSnapshot> first() {
        return waiting().findFirst();
    }

    /** A person's turn is not held up for somebody's pause. */
    public boolean hasAPerson() {
        return waiting().anyMatch(player -> !player.bot());
    }

    /** Whether the match that is under way may end sooner than it would with nobody waiting. */
    public boolean cutsTheMatch() {
        Board board = court.board();
        return board.nextServe() != null
                && first().isPresent()
                && board.seats().stream()
                        .allMatch(seat ->
                                court.rules().setup() instanceof Setup.Match match && seat.games() + 1 < match.games());
    }

    /** How a match that is cut short will end, in a few words. */
    public String ending() {
        long scores = court.board().seats().stream().map(Seat::games).distinct().count();
        return scores > 1 ? "a lead in games wins" : "this game decides";
    }

    private Stream<PlayerSnapshot> waiting() {
        return court.board().line().stream()
                .flatMap(id -> court.player(id).stream())
                .filter(player -> !player.away());
    }
}
