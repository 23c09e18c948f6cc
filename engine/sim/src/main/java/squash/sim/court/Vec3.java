package squash.sim.court;

/** A point or a direction: x to the right facing the front wall, y up, z toward the back wall. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 UP = new Vec3(0, 1, 0);

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 plus(Vec3 other, double times) {
        return new Vec3(x + other.x * times, y + other.y * times, z + other.z * times);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public double length() {
        return StrictMath.sqrt(dot(this));
    }

    public double distanceTo(Vec3 other) {
        return minus(other).length();
    }

    /** The same direction at length 1; zero stays zero. */
    public Vec3 unit() {
        double length = length();
        return length == 0 ? ZERO : times(1 / length);
    }

    public Vec3 atMost(double limit) {
        double length = length();
        return length > limit ? times(limit / length) : this;
    }

    /** The same point, dropped to the floor. */
    public Vec3 flat() {
        return new Vec3(x, 0, z);
    }

    /** The same way along the floor, turned by this much. */
    public Vec3 turned(int degrees) {
        double sin = StrictMath.sin(Math.toRadians(degrees));
        double cos = StrictMath.cos(Math.toRadians(degrees));
        return new Vec3(x * cos - z * sin, 0, x * sin + z * cos);
    }

    /** Rounded to the precision of the wire, so that sender and receiver compute from the same numbers. */
    public Vec3 toFloats() {
        return new Vec3((float) x + 0.0, (float) y + 0.0, (float) z + 0.0);
    }
}
