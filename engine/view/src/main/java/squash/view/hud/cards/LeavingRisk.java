package squash.view.hud.cards;

import java.util.List;
import java.util.stream.Collectors;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.rules.Board;
import squash.view.feed.Moment;

/**
 * What the user risks by looking away, or by leaving.
 *
 * @param note what the court does while the menu is open; empty if that does not concern them
 * @param rivals the people whom they are playing in a match that is under way; empty if there are none
 */
record LeavingRisk(String note, String rivals) {
    static final LeavingRisk NONE = new LeavingRisk("", "");

    static LeavingRisk of(Moment moment, boolean solo) {
        Board board = moment.court().board();
        Id me = moment.myId();
        List<PlayerSnapshot> onCourt = moment.onCourt();
        if (solo) {
            return new LeavingRisk("Paused", "");
        } else if (moment.me().filter(onCourt::contains).isEmpty()) {
            return NONE;
        }
        List<PlayerSnapshot> people = onCourt.stream()
                .filter(player -> !player.bot() && !player.id().equals(me))
                .toList();
        if (moment.isMatch() && board.nextServe() == null) {
            return NONE;
        } else if (moment.isMatch()
                && people.isEmpty()
                && !new WaitingLine(moment.court()).hasAPerson()
                && !moment.court().rules().setup().tournament()) {
            return new LeavingRisk(board.phase() == Board.Phase.PAUSED ? "Paused" : "Play stops after this rally", "");
        }
        return new LeavingRisk(
                "Play goes on while this is open",
                people.stream()
                        .filter(player -> moment.isMatch())
                        .map(PlayerSnapshot::name)
                        .collect(Collectors.joining(" and ")));
    }
}
