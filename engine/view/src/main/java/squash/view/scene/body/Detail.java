package squash.view.scene.body;

/** How many triangles an athlete gets. */
public enum Detail {
    /** For shadows, reflections and crowded courts. */
    COARSE(0.6, 0.55),
    NORMAL(1, 1),

    /** For close shots, and high quality in a large window. */
    FINE(1.6, 2);

    private final double roundness;
    private final double rowsPerRing;

    Detail(double roundness, double rowsPerRing) {
        this.roundness = roundness;
        this.rowsPerRing = rowsPerRing;
    }

    /** An even number of facets, round a part that normally has this many. */
    int sides(int normal) {
        return 2 * Math.max(2, (int) Math.round(normal * roundness / 2));
    }

    /** The rows of facets along a part that is drawn through this many rings. */
    int rows(int rings) {
        return (int) Math.round((rings - 1) * rowsPerRing);
    }
}
