package squash.view.hud.cards;

import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.row;
import static squash.view.hud.draw.Style.when;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.view.hud.draw.Piece;

/** What a line of waiting players means for those on court. */
public record WaitingLine(Snapshot court) {
    private static final int TALLY_SHOWN = 4;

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

    /** The matches that each player has won here, most first, for a card of this width. */
    public Piece tally(double width) {
        Map<Id, Integer> wins = court.board().wins();
        List<PlayerSnapshot> winners = court.players().stream()
                .filter(player -> wins.containsKey(player.id()))
                .sorted(Comparator.comparing(player -> -wins.getOrDefault(player.id(), 0)))
                .toList();
        var rows = new ArrayList<Piece>(List.of(new Piece.Cell(width, 20, Piece.START, heading("Matches won"))));
        for (int place = 0; place < winners.size(); place++) {
            PlayerSnapshot player = winners.get(place);
            boolean isMe = court.isLocal(player.id());
            if (place < TALLY_SHOWN || isMe) {
                rows.add(row(
                        0,
                        new Piece.Cell(16, 18, Piece.START, dot(player.colour(), 9)),
                        new Piece.Cell(width - 56, 18, Piece.START, bold(player.name(), 14, isMe ? GOLD : WHITE)),
                        new Piece.Cell(40, 18, Piece.MIDDLE, bold(String.valueOf(wins.get(player.id())), 14, WHITE))));
            }
        }
        return when(!winners.isEmpty(), new Piece.Column(2, Piece.START, rows));
    }

    private Stream<PlayerSnapshot> waiting() {
        return court.board().line().stream()
                .flatMap(id -> court.player(id).stream())
                .filter(player -> !player.away());
    }
}
