package squash.sim.court;

/** An instant on the clock that the members of a court share. */
public record CourtTime(long micros) implements Comparable<CourtTime> {
    public static final CourtTime ZERO = new CourtTime(0);

    /** Later than any instant that a court lives to see. */
    public static final CourtTime NEVER = new CourtTime(1L << 50);

    public static CourtTime ofSeconds(double seconds) {
        return ZERO.plus(seconds);
    }

    public double seconds() {
        return micros / 1e6;
    }

    public CourtTime plus(double seconds) {
        return plusMicros(Math.round(seconds * 1e6));
    }

    public CourtTime plusMicros(long more) {
        return new CourtTime(micros + more);
    }

    public double secondsSince(CourtTime earlier) {
        return (micros - earlier.micros) / 1e6;
    }

    public boolean isBefore(CourtTime other) {
        return micros < other.micros;
    }

    public boolean isAfter(CourtTime other) {
        return micros > other.micros;
    }

    public CourtTime orEarlier(CourtTime other) {
        return isBefore(other) ? this : other;
    }

    public CourtTime orLater(CourtTime other) {
        return isAfter(other) ? this : other;
    }

    @Override
    public int compareTo(CourtTime other) {
        return Long.compare(micros, other.micros);
    }
}
