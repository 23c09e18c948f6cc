package squash.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.assets.Sound;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Material;
import squash.sim.court.Regulation;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.view.feed.Applause;
import squash.view.feed.Contact;
import squash.view.feed.Footfall;
import squash.view.feed.Moment;

/**
 * One sound to play.
 *
 * @param from where it happens; null for one that belongs nowhere
 * @param gain from 0 to 1
 */
record SoundCue(Sound sound, @Nullable Vec3 from, double gain, double pitch) {
    /** A hard drive, in m/s: anything faster is no louder. */
    private static final double LOUDEST_SPEED = 35;

    private static final double SILENT_SPEED = 0.4;
    private static final double LONGEST_STEP_SECONDS = 0.15;

    /** What is heard of this moment, given the one before. */
    static List<SoundCue> of(Moment moment, Moment before) {
        var cues = new ArrayList<SoundCue>();
        for (Contact contact : moment.contacts()) {
            double force = Math.sqrt(Math.min(1, contact.speed() / LOUDEST_SPEED));
            if (contact.kind() == Contact.Kind.PERFECT) {
                cues.add(new SoundCue(Sound.SWEET_SPOT, contact.point(), 0.4 + 0.4 * force, 1));
            } else if (contact.speed() > SILENT_SPEED) {
                cues.add(new SoundCue(soundOf(contact), contact.point(), force, 0.88 + 0.24 * force));
            }
        }
        Applause.of(moment, before).map(SoundCue::of).ifPresent(cues::add);
        ofARound(moment, before).ifPresent(cues::add);
        Id me = moment.myId();
        if (me != null) {
            moment.callSince(before)
                    .filter(call ->
                            call.score().stream().anyMatch(seat -> seat.player().equals(me)))
                    .filter(call -> call.verdict().winner() != null)
                    .map(call -> Seat.together(call.score(), call.verdict().winner(), me))
                    .ifPresent(won -> cues.add(new SoundCue(won ? Sound.WON : Sound.LOST, null, 0.22, 1)));
        }
        return cues;
    }

    /** A pip for each second of the count-down, a ring for a target, and applause for the podium. */
    private static Optional<SoundCue> ofARound(Moment moment, Moment before) {
        Round round = moment.board().round();
        Round old = before.board().round();
        if (round == null || old == null || moment.cut() || round.number() != old.number()) {
            return Optional.empty();
        } else if (!round.targets().equals(old.targets())) {
            return Optional.of(
                    round.targets().isEmpty() ? of(Applause.WARM) : new SoundCue(Sound.WON, null, 0.25, 1.5));
        }
        CourtTime start = round.startsAt(moment.setup());
        double left = Math.ceil(start.secondsSince(moment.now()));
        return left >= 0 && left < Math.ceil(start.secondsSince(before.now()))
                ? Optional.of(new SoundCue(Sound.WON, null, 0.2, left == 0 ? 1.2 : 0.6))
                : Optional.empty();
    }

    /** A crowded court is no louder than an empty one, and a frame that spans several steps has none. */
    static List<SoundCue> ofShoes(List<Footfall> footfalls, Moment moment) {
        var cues = new ArrayList<SoundCue>();
        for (Footfall step : moment.elapsedSeconds() < LONGEST_STEP_SECONDS ? footfalls : List.<Footfall>of()) {
            double share = 1 / Math.sqrt(Math.max(2, moment.onCourt().size()));
            // Any number that differs from step to step will do, so that no two sound the same.
            double pitch = 0.85 + 0.3 * Math.abs(Math.sin(1000 * step.point().z()));
            if (step.force() > 0.15) {
                cues.add(new SoundCue(Sound.FOOTSTEP, step.point(), 0.3 * share * step.force(), pitch));
            }
            if (step.skids()) {
                cues.add(new SoundCue(Sound.SQUEAK, step.point(), 0.13 * share, pitch));
            }
        }
        return cues;
    }

    private static SoundCue of(Applause applause) {
        return switch (applause) {
            case POLITE -> new SoundCue(Sound.POLITE_APPLAUSE, null, 0.3, 1);
            case WARM -> new SoundCue(Sound.WARM_APPLAUSE, null, 0.45, 1);
            case OVATION -> new SoundCue(Sound.OVATION, null, 0.65, 1);
            case ROAR -> new SoundCue(Sound.ROAR, null, 0.85, 1);
        };
    }

    private static Sound soundOf(Contact contact) {
        Surface surface = contact.surface();
        if (surface == null) {
            return contact.kind() == Contact.Kind.KNOCK ? Sound.KNOCK : Sound.RACKET;
        }
        if (surface.side() == Side.ROCK) {
            return Sound.ROCK;
        }
        boolean tin = surface.side() == Side.FRONT
                && surface.material() != Material.ARCADE
                && surface.material() != Material.ROCK
                && contact.point().y() <= Regulation.TIN_TOP;
        return tin ? Sound.TIN : surface.side() == Side.FLOOR ? Sound.FLOOR : Sound.WALL;
    }
}
