package squash.net.protocol.events;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Vec3;
import squash.sim.flight.Stroke;

/** The final contacts of one rally, until its call. */
final class RallyLog {
    private static final int MAX_SHOTS = 4096;

    /** A strike, and where it first met the floor. */
    record Shot(Stroke stroke, @Nullable Vec3 landing) {}

    private final int number;
    private final List<Shot> shots = new ArrayList<>();
    private boolean hasGap;

    RallyLog(int number) {
        this.number = number;
    }

    int number() {
        return number;
    }

    List<Shot> shots() {
        return shots;
    }

    /** Whether it was seen from its serve on. */
    boolean isWhole() {
        return !hasGap;
    }

    /** Counting those that were not seen. */
    int length() {
        return last().map(shot -> shot.stroke().number()).orElse(0);
    }

    Optional<Shot> last() {
        return shots.isEmpty() ? Optional.empty() : Optional.of(shots.get(shots.size() - 1));
    }

    void struck(Stroke stroke) {
        hasGap |= stroke.number() != length() + 1;
        if (stroke.number() > length() && shots.size() < MAX_SHOTS) {
            shots.add(new Shot(stroke, null));
        }
    }

    void landed(int stroke, Vec3 point) {
        last().filter(shot -> shot.stroke().number() == stroke && shot.landing() == null)
                .ifPresent(shot -> shots.set(shots.size() - 1, new Shot(shot.stroke(), point)));
    }

    void missed() {
        hasGap |= !shots.isEmpty();
    }
}
