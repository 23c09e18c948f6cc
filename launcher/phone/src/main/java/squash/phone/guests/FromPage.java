package squash.phone.guests;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.Names;
import squash.sim.player.Shot;

/** What a page says. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface FromPage {
    /** Asks for a seat. The colour is a place in the palette. */
    record Join(String name, int colour) implements FromPage {
        public Join {
            if (Names.tidy(name).isEmpty() || colour < 0 || colour >= Colour.values().length) {
                throw new IllegalArgumentException("no name, or no such colour");
            }
        }
    }

    /** Asks for the seat that was given with this key. */
    record ComeBack(String key) implements FromPage {
        public ComeBack {
            Objects.requireNonNull(key);
        }
    }

    /**
     * All that the thumbs are doing. A page repeats it, and so shows that it is alive.
     *
     * @param x the stick, from -1 for the left to 1
     * @param z the stick, from -1 for forward to 1
     * @param letGoAt when a shot was last let go, in seconds on the court clock as the page keeps it
     */
    record Thumbs(
            double x,
            double z,
            @Nullable Shot shot,
            @Nullable Double letGoAt,
            boolean assist) implements FromPage {
        private static final double LONGEST_COURT_SECONDS = 1e9;

        public static final Thumbs OFF = new Thumbs(0, 0, null, null, false);

        public Thumbs {
            if (!(Math.abs(x) <= 1
                    && Math.abs(z) <= 1
                    && (letGoAt == null || Math.abs(letGoAt) < LONGEST_COURT_SECONDS))) {
                throw new IllegalArgumentException("no such stick or time");
            }
        }
    }

    record Press(PageButton request) implements FromPage {
        public Press {
            Objects.requireNonNull(request);
        }
    }

    /** Between the matches of a tournament: a court of one's own, or the standings again. */
    record KnockUp(boolean wanted) implements FromPage {}

    /** Once a second, with the time on the phone. The answer shows that the host is there, and how far away. */
    record Ping(double sent) implements FromPage {}

    /** Gives the seat up at once. */
    record Quit() implements FromPage {}
}
