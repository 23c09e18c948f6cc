package squash.view.scene.body;

import squash.sim.court.Vec3;
import squash.view.scene.draw.SceneMath;

/** A place and three axes at right angles. At rest they are the court's: right, up and back. */
public record BoneFrame(Vec3 origin, Vec3 right, Vec3 up, Vec3 back) {
    static final BoneFrame REST = new BoneFrame(Vec3.ZERO, SceneMath.RIGHT, Vec3.UP, new Vec3(0, 0, 1));

    /** With exactly this way up, and facing as nearly that way as it then can. */
    public static BoneFrame of(Vec3 origin, Vec3 up, Vec3 front) {
        Vec3 y = up.unit();
        Vec3 x = SceneMath.cross(SceneMath.across(front, y), y);
        return new BoneFrame(origin, x, y, SceneMath.cross(x, y));
    }

    public Vec3 at(double x, double y, double z) {
        return origin.plus(way(x, y, z));
    }

    public Vec3 at(Vec3 local) {
        return at(local.x(), local.y(), local.z());
    }

    public Vec3 way(double x, double y, double z) {
        return new Vec3(
                right.x() * x + up.x() * y + back.x() * z,
                right.y() * x + up.y() * y + back.y() * z,
                right.z() * x + up.z() * y + back.z() * z);
    }

    public Vec3 front() {
        return back.times(-1);
    }

    public BoneFrame movedTo(Vec3 place) {
        return new BoneFrame(place, right, up, back);
    }

    /** That direction along this frame's own axes. */
    public Vec3 local(Vec3 way) {
        return new Vec3(way.dot(right), way.dot(up), way.dot(back));
    }
}
