package squash.sim.game;

import java.util.Map;
import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;

/** Remembers how far each ball has been searched for a contact, since an athlete asks at every step. */
final class SwingSearches {
    /** Balls come and go, so the searches are forgotten past this many. */
    private static final int MAX_BALLS = 64;

    private final Map<Id, Search> searches = new LruMap<>(MAX_BALLS);

    /** There is no contact after {@code after} but the one that is {@code found}, up to {@code until}. */
    private record Search(Swing swing, CourtTime after, CourtTime until, boolean found) {}

    /** The same as {@link Swing#meets}. */
    Optional<CourtTime> meets(Id ball, Swing swing, CourtTime after, CourtTime until) {
        Search known = searches.get(ball);
        if (known == null
                || after.isBefore(known.after())
                || !after.isBefore(known.until())
                || !known.swing().equals(swing)) {
            known = new Search(swing, after, after, false);
        }
        if (!known.found() && until.isAfter(known.until())) {
            Optional<CourtTime> contact = swing.meets(known.until(), until);
            known = new Search(swing, after, contact.orElse(until), contact.isPresent());

            searches.put(ball, known);
        }
        return known.found() && !known.until().isAfter(until) ? Optional.of(known.until()) : Optional.empty();
    }
}
