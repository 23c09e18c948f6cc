package squash.sim.court;

/** A court's inside measures, in metres, at the precision of the wire. */
public record Size(double width, double length, double height) {
    public static final double MIN_METRES = 3;
    public static final double MAX_METRES = 50;
    public static final Size REGULATION = new Size(6.40, 9.75, 5.64);

    public static final Size DOUBLES = new Size(7.62, 9.75, 5.64);

    public Size {
        width = checked("width", width);
        length = checked("length", length);
        height = checked("height", height);
    }

    private static double checked(String what, double metres) {
        if (!(metres >= MIN_METRES && metres <= MAX_METRES)) {
            throw new IllegalArgumentException("a court's " + what + " must be 3 to 50 m, not " + metres);
        }
        return Math.round(metres * 1000) / 1000.0;
    }

    /** Whether the point is above or below the floor's area. */
    public boolean covers(Vec3 point) {
        return Math.abs(point.x()) <= width / 2 && point.z() >= 0 && point.z() <= length;
    }
}
