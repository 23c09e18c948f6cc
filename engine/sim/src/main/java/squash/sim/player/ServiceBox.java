package squash.sim.player;

import squash.sim.court.Vec3;

/** A service box, as seen facing the front wall, and where everyone stands for a serve from it. */
public enum ServiceBox {
    LEFT,
    RIGHT;

    public ServiceBox other() {
        return this == LEFT ? RIGHT : LEFT;
    }

    /** The sign of x in this box. */
    public double side() {
        return this == LEFT ? -1 : 1;
    }

    /** Where the ball is held. */
    public Vec3 toss() {
        return new Vec3(side() * 1.8, 1.1, 5.75);
    }

    public Vec3 serverStance() {
        return new Vec3(side() * 2.35, 0, 6.15);
    }

    public Vec3 receiverStance() {
        return new Vec3(side() * -1.5, 0, 7.5);
    }
}
