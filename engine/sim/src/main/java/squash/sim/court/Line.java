package squash.sim.court;

/** A painted line, given by the two ends of its middle, on the surface that holds it. */
public record Line(Vec3 from, Vec3 to) {
    public static final double WIDTH_METRES = 0.05;
}
