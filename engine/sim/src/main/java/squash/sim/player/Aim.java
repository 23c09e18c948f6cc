package squash.sim.player;

import squash.sim.court.Vec3;

/** Where a shot is meant to go. */
public sealed interface Aim {
    /** No aim. In an intent, it leaves the aiming to the direction keys. */
    Toward STRAIGHT = new Toward(0, Height.USUAL);

    /** A low drive is a kill, and a high one is a slow, deep length. */
    enum Height {
        LOW,
        USUAL,
        HIGH
    }

    /** To one side of the court, from -1 for the left to 1 for the right; 0 is straight. */
    record Toward(double side, Height height) implements Aim {
        /** A stick must be pushed this far to aim. */
        private static final double PUSH = 0.45;

        public Toward(double side) {
            this(side, Height.USUAL);
        }

        /** What the direction keys say: forward is low, and back is high. */
        public static Toward of(Vec3 direction) {
            return new Toward(
                    Math.abs(direction.x()) < PUSH ? 0 : Math.signum(direction.x()),
                    Math.abs(direction.z()) < PUSH ? Height.USUAL : direction.z() < 0 ? Height.LOW : Height.HIGH);
        }

        @Override
        public int sideways() {
            return (int) Math.signum(side);
        }

        /** Whether this is that aim with one or both of its keys let go. */
        public boolean isPartOf(Toward other) {
            return (side == 0 || side == other.side) && (height == Height.USUAL || height == other.height);
        }
    }

    /** At a spot on the front wall. */
    record Spot(double x, double y) implements Aim {
        @Override
        public int sideways() {
            return 0;
        }
    }

    /** -1 for the left, 1 for the right, and 0 for straight or for a spot. */
    int sideways();
}
