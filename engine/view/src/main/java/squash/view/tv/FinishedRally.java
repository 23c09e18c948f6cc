package squash.view.tv;

import java.util.ArrayList;
import java.util.List;
import squash.sim.court.CourtTime;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Stroke;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;

/** A rally that has been called, with its recording, and the clips that can be cut from it. */
record FinishedRally(RecentSnapshots recording, Rally rally, Call call) {
    static final double BEFORE_STROKE_SECONDS = 0.45;
    private static final double AFTER_VERDICT_SECONDS = 0.3;
    private static final double SLOW_MOTION = 0.45;

    int strokes() {
        return rally.stroke().number();
    }

    Clip lastTwoShots() {
        List<Stroke> all = rally.flights().stream()
                .map(Flight::stroke)
                .filter(stroke -> stroke.isByRacket())
                .toList();
        List<Stroke> two = all.subList(Math.max(0, all.size() - 2), all.size());
        var points = new ArrayList<>(List.of(rally.positionAt(call.verdict().at())));
        for (Stroke stroke : two) {
            points.add(stroke.point());
            recording.at(stroke.at()).player(stroke.by()).ifPresent(player -> {
                Vec3 feet = player.positionAt(stroke.at());
                points.addAll(List.of(feet, feet.plus(Vec3.UP, 1.8)));
            });
        }
        rally.flight().firstOn(Side.FRONT).ifPresent(impact -> points.add(impact.point()));
        CourtTime from = two.isEmpty() ? recording.start() : two.get(0).at().plus(-BEFORE_STROKE_SECONDS);
        return new Clip("Slow motion", recording, from, end(), SLOW_MOTION, CameraShots.replay(size(), points), null);
    }

    /** As much of it as fits in this time, up to its end. */
    Clip upToTheEnd(String title, double seconds) {
        CourtTime from = end().plus(-Math.min(seconds, end().secondsSince(recording.start())));
        return new Clip(title, recording, from, end(), 1, CameraShots.lowBehind(size()), null);
    }

    private CourtTime end() {
        return call.verdict().at().plus(AFTER_VERDICT_SECONDS);
    }

    private Size size() {
        return recording.at(end()).rules().court().size();
    }
}
