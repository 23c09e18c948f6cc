package squash.sim.interference;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.player.Move;

/**
 * A referee's decision, with the positions that it was made from.
 *
 * @param striker who asked, or whose shot hit somebody
 * @param ball where it was at that instant
 * @param contact where on the floor the striker would have met it, or did
 */
public record Decision(
        Finding finding, Reason reason, Id striker, CourtTime at, Vec3 ball, Vec3 contact, Map<Id, Vec3> players) {
    public static final int MAX_PLAYERS = 4;

    public Decision {
        ball = ball.toFloats();
        contact = inMillimetres(contact);
        var places = new TreeMap<Id, Vec3>();
        players.forEach((player, place) -> places.put(player, inMillimetres(place)));
        players = Collections.unmodifiableMap(places);
    }

    public Decision inDoubt() {
        return new Decision(Finding.IN_DOUBT, reason, striker, at, ball, contact, players);
    }

    /** "Swing: the opponent prevented the swing", without its first word where that adds nothing. */
    public String words() {
        boolean isNamed = reason != Reason.HIT && reason != Reason.NONE;
        String words = (isNamed ? reason.label().replace('-', ' ') + ": " : "") + finding.words();
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    private static Vec3 inMillimetres(Vec3 place) {
        return Move.standing(CourtTime.ZERO, place).from();
    }
}
