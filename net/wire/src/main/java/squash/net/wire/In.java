package squash.net.wire;

import com.esotericsoftware.kryo.io.Input;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.court.Vec3;

/** Reads what {@link Out} wrote, and refuses any value out of range with an {@link IllegalArgumentException}. */
final class In {
    /** Far beyond any honest position, velocity or acceleration. */
    private static final double MAX_COMPONENT = 1000;

    /** Leaves room to count on without overflow. */
    private static final int MAX_COUNT = 1 << 30;

    private static final int MAX_PORT = 65_535;

    private final Input input;
    private final List<Id> mentioned = new ArrayList<>();

    In(Input input) {
        this.input = input;
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    int count() {
        return count(0, MAX_COUNT);
    }

    int count(int min, int max) {
        int value = input.readVarInt(true);
        require(value >= min && value <= max, "a count is out of range");
        return value;
    }

    int signed(int limit) {
        int value = input.readVarInt(false);
        require(value >= -limit && value <= limit, "a number is out of range");
        return value;
    }

    int octet() {
        return input.readByteUnsigned();
    }

    int mark() {
        return input.readInt();
    }

    boolean flag() {
        return count(0, 1) == 1;
    }

    double real(double min, double max) {
        double value = input.readFloat();
        require(value >= min && value <= max, "a number is out of range, or not a number");
        return value;
    }

    double thousandths() {
        return signed((int) (MAX_COMPONENT * 1000)) / 1000.0;
    }

    CourtTime time() {
        long micros = input.readVarLong(true);
        require(micros >= 0 && micros <= CourtTime.NEVER.micros(), "a time is out of range");
        return new CourtTime(micros);
    }

    Vec3 vector() {
        return new Vec3(component(), component(), component());
    }

    Vec3 normal() {
        Vec3 normal = vector();
        require(Math.abs(normal.length() - 1) < 1e-3, "a normal is not of length 1");
        return normal;
    }

    /** Says whether a part follows that only version 2 has. */
    boolean extension() {
        boolean follows = input.readByteUnsigned() == Out.EXTENSION;
        input.setPosition(input.position() - (follows ? 0 : 1));
        return follows;
    }

    /** Says whether bytes remain, for a field that a message may lack at its end. */
    boolean hasMore() {
        return input.position() < input.limit();
    }

    long whole() {
        return input.readLong();
    }

    double component() {
        return real(-MAX_COMPONENT, MAX_COMPONENT);
    }

    Vec3 millimetres() {
        return new Vec3(thousandths(), 0, thousandths());
    }

    Id id() {
        int place = count(0, mentioned.size());
        if (place == 0) {
            mentioned.add(new Id(mark()));
        }
        return mentioned.get(place == 0 ? mentioned.size() - 1 : place - 1);
    }

    @Nullable
    Address address() {
        int port = count(0, MAX_PORT);
        return port == 0 ? null : new Address(mark(), port);
    }

    String name() {
        return Names.tidy(new String(input.readBytes(count(0, Names.MAX_BYTES)), StandardCharsets.UTF_8));
    }

    <E> E choice(E[] values) {
        return values[count(0, values.length - 1)];
    }

    <E> @Nullable E choiceOrNone(E[] values) {
        int place = count(0, values.length);
        return place == 0 ? null : values[place - 1];
    }

    <T> List<T> list(int max, Supplier<T> each) {
        int size = count(0, max);
        var values = new ArrayList<T>(size);
        while (values.size() < size) {
            values.add(each.get());
        }
        return values;
    }
}
