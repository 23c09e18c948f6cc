package squash.bench.peers;

import java.nio.ByteBuffer;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;

/** What the peers send: a position and a velocity, of a player, a ball in flight, or a ball just struck. */
final class Updates {
    static final byte MOVE = 1;
    static final byte STRIKE = 2;
    private static final int BYTES = 37;

    private Updates() {}

    static byte[] encode(byte kind, Stroke state) {
        ByteBuffer out = ByteBuffer.allocate(BYTES)
                .put(kind)
                .putInt(state.by().value())
                .putLong(state.at().micros());
        put(out, state.point());
        put(out, state.velocity());
        return out.array();
    }

    static Stroke decode(byte[] update) {
        ByteBuffer in = ByteBuffer.wrap(update).position(1);
        var by = new Id(in.getInt());
        return new Stroke(1, new CourtTime(in.getLong()), by, vector(in), Hit.OPENING, vector(in));
    }

    private static void put(ByteBuffer out, Vec3 vector) {
        out.putFloat((float) vector.x()).putFloat((float) vector.y()).putFloat((float) vector.z());
    }

    private static Vec3 vector(ByteBuffer in) {
        return new Vec3(in.getFloat(), in.getFloat(), in.getFloat());
    }
}
