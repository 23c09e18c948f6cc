package squash.view.hud;

import java.util.List;
import java.util.stream.Collectors;
import squash.sim.game.PlayerSnapshot;
import squash.sim.rules.Board;
import squash.view.feed.Moment;
import squash.view.hud.game.WaitingLine;

/**
 * What the user risks by looking away, or by leaving.
 *
 * @param note what the court does while the menu is open; empty if that does not concern them
 * @param rivals the people whom they are playing in a match that is under way; empty if there are none
 */
record LeavingRisk(String note, String rivals) {
    private static final LeavingRisk NONE = new LeavingRisk("", "");
    private static final String GOES_ON = "Play goes on while this is open";

    static LeavingRisk of(Moment moment, boolean solo) {
        Board board = moment.board();

        List<PlayerSnapshot> onCourt = moment.onCourt();
        if (solo) {
            return new LeavingRisk("Paused", "");
        } else if (onCourt.stream().noneMatch(player -> moment.court().isLocal(player.id()))) {
            return NONE;
        } else if (!moment.hasPlaces()) {
            return new LeavingRisk(GOES_ON, "");
        } else if (board.nextServe() == null) {
            return NONE;
        }
        List<PlayerSnapshot> people = onCourt.stream()
                .filter(player -> !player.bot() && !moment.court().isLocal(player.id()))
                .toList();
        if (people.isEmpty()
                && !new WaitingLine(moment.court()).hasAPerson()
                && !moment.setup().tournament()) {
            return new LeavingRisk(board.phase() == Board.Phase.PAUSED ? "Paused" : "Play stops after this rally", "");
        }
        return new LeavingRisk(
                GOES_ON, people.stream().map(PlayerSnapshot::name).collect(Collectors.joining(" and ")));
    }
}
