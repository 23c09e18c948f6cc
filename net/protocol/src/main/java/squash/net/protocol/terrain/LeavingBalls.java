package squash.net.protocol.terrain;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import squash.net.protocol.replica.Role;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/** Keeps a ball that quits in mid-rally on the roster for a moment, so that witnesses can repeat its last report. */
final class LeavingBalls extends Role {
    private static final double LISTED_SECONDS = 0.4;
    private static final double ASK_EVERY_SECONDS = 0.05;

    private final Roster roster;
    private final Map<Id, CourtTime> listedUntil = new LinkedHashMap<>();
    private CourtTime askAt = CourtTime.ZERO;

    LeavingBalls(Context context, Roster roster) {
        super(context);
        this.roster = roster;
    }

    /** Takes any member's goodbye. Where balls collide, the terrain plays the rally out instead. */
    void hearGoodbye(Id sender, Leave leave, CourtState state, CourtTime now) {
        Member guest = roster.guestVoicedBy(sender);
        if (guest != null && leave.movesTo().equals(channel.court())) {
            roster.fellSilent(guest, state.board());
        } else if (state.board().openingOf(sender).isPresent()
                && guest != null
                && !state.charter().setup().collide()) {
            listedUntil.putIfAbsent(sender, now.plus(LISTED_SECONDS));
        } else {
            roster.quit(sender, state.board());
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (!listedUntil.isEmpty() && !now.isBefore(askAt)) {
            askAt = now.plus(ASK_EVERY_SECONDS);
            channel.say(voice, new Ask(Ask.Purpose.WITNESS, List.copyOf(listedUntil.keySet())), now);
            for (Id ball : List.copyOf(listedUntil.keySet())) {
                if (listedUntil.getOrDefault(ball, now).isBefore(now)) {
                    listedUntil.remove(ball);
                    roster.quit(ball, replica.state().board());
                }
            }
        }
        return listedUntil.isEmpty() ? CourtTime.NEVER : askAt;
    }
}
