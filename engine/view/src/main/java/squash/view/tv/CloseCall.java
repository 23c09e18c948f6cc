package squash.view.tv;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.court.Line;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.rules.Rally;
import squash.view.feed.Contact;
import squash.view.scene.draw.CameraShot;
import squash.view.scene.draw.SceneMath;

/**
 * A ball that met the court within 5 cm of a line that counts for it, or of the tin.
 *
 * @param words how near it was, such as "3 cm above the tin"
 */
record CloseCall(Contact contact, String words) {
    private static final double CLOSE_METRES = 0.05;
    private static final double SHOWN_SECONDS = 2.4;

    static Optional<CloseCall> of(Contact contact, Rally rally) {
        Surface surface = contact.surface();
        if (surface == null) {
            return Optional.empty();
        }
        Flight flight = rally.flightAt(contact.at());
        boolean serve = flight.stroke().number() == 1
                && flight.firstOn(surface.side())
                        .filter(impact -> impact.at().equals(contact.at()))
                        .isPresent();
        Vec3 mark = onThe(surface, contact.point());
        for (Line line : surface.lines()) {
            Vec3 along = line.to().minus(line.from());
            double share = SceneMath.clamp(mark.minus(line.from()).dot(along) / along.dot(along));
            Vec3 off = mark.minus(line.from().plus(along, share));
            double gap = off.length() - Line.WIDTH_METRES / 2;
            Optional<String> name = gap <= CLOSE_METRES ? name(surface, line, serve) : Optional.empty();
            if (name.isPresent()) {
                return Optional.of(new CloseCall(contact, words(gap, off, name.get())));
            }
        }
        return Optional.empty();
    }

    /** Empty for a line that does not count for this ball. */
    private static Optional<String> name(Surface surface, Line line, boolean serve) {
        if (surface.side() == Side.FLOOR) {
            String name =
                    line.from().x() == -line.to().x() ? line.from().x() == 0 ? "half-court line" : "short line" : null;
            return Optional.ofNullable(name).filter(counts -> serve);
        }
        double y = line.from().y();
        if (surface.lines().stream().noneMatch(other -> other.from().y() > y)) {
            return Optional.of("out line");
        }
        return surface.lines().stream().noneMatch(other -> other.from().y() < y)
                ? Optional.of("tin")
                : Optional.of("service line").filter(counts -> serve);
    }

    private static String words(double gap, Vec3 off, String name) {
        if (gap <= 0 || (name.equals("tin") && off.y() < 0)) {
            return "On the " + name;
        }
        String distance = gap < 0.0095 ? Math.max(1, Math.round(1000 * gap)) + " mm" : Math.round(100 * gap) + " cm";
        String side = Math.abs(off.y()) < 1e-6 ? " from" : off.y() > 0 ? " above" : " below";
        return distance + side + " the " + name;
    }

    static Vec3 onThe(Surface surface, Vec3 point) {
        return point.plus(surface.normal(), -surface.distanceTo(point));
    }

    Clip clip(RecentSnapshots recording) {
        Surface surface = requireNonNull(contact.surface());
        CameraShot shot = CameraShots.closeUp(onThe(surface, contact.point()), surface.normal());
        CourtTime from = contact.at().orLater(recording.start());
        return new Clip(words, recording, from, from.plus(SHOWN_SECONDS), 1, shot, contact);
    }
}
