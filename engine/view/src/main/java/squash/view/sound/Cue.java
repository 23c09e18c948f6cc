package squash.view.sound;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.assets.Sound;
import squash.sim.court.Id;
import squash.sim.court.Material;
import squash.sim.court.Regulation;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.view.feed.Contact;
import squash.view.feed.Moment;

/**
 * One sound to play.
 *
 * @param from where it happens; null for one that belongs nowhere
 * @param gain from 0 to 1
 */
record Cue(Sound sound, @Nullable Vec3 from, double gain, double pitch) {
    /** A hard drive, in m/s: anything faster is no louder. */
    private static final double LOUDEST_SPEED = 35;

    private static final double SILENT_SPEED = 0.4;

    /** What is heard of this moment, given the one before. */
    static List<Cue> of(Moment moment, Moment before) {
        var cues = new ArrayList<Cue>();
        for (Contact contact : moment.contacts()) {
            double force = Math.sqrt(Math.min(1, contact.speed() / LOUDEST_SPEED));
            if (contact.speed() > SILENT_SPEED) {
                cues.add(new Cue(soundOf(contact), contact.point(), force, 0.88 + 0.24 * force));
            }
        }
        Id me = moment.court().me();
        if (me != null
                && !moment.cut()
                && moment.court().board().callCount() > before.court().board().callCount()) {
            moment.lastCall()
                    .filter(call ->
                            call.score().stream().anyMatch(seat -> seat.player().equals(me)))
                    .map(call -> call.verdict().winner())
                    .ifPresent(winner -> cues.add(new Cue(winner.equals(me) ? Sound.WON : Sound.LOST, null, 0.22, 1)));
        }
        return cues;
    }

    private static Sound soundOf(Contact contact) {
        Surface surface = contact.surface();
        if (surface == null) {
            return Sound.RACKET;
        }
        boolean tin = surface.side() == Side.FRONT
                && surface.material() != Material.ARCADE
                && contact.point().y() <= Regulation.TIN_TOP;
        return tin ? Sound.TIN : surface.side() == Side.FLOOR ? Sound.FLOOR : Sound.WALL;
    }
}
