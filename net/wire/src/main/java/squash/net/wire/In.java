package squash.net.wire;

import com.esotericsoftware.kryo.io.Input;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.court.Vec3;

/** Reads what {@link Out} wrote, and refuses any value out of range with an {@link IllegalArgumentException}. */
public final class In {
    /** Far beyond any honest position, velocity or acceleration. */
    private static final double MAX_COMPONENT = 1000;

    /** Leaves room to count on without overflow. */
    private static final int MAX_COUNT = 1 << 30;

    private static final int MAX_PORT = 65_535;

    private final Input input;
    private final List<Id> mentioned = new ArrayList<>();

    public In(Input input) {
        this.input = input;
    }

    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    public int count() {
        return count(0, MAX_COUNT);
    }

    public int count(int min, int max) {
        int value = input.readVarInt(true);
        require(value >= min && value <= max, "a count is out of range");
        return value;
    }

    public int signed(int limit) {
        int value = input.readVarInt(false);
        require(value >= -limit && value <= limit, "a number is out of range");
        return value;
    }

    public int octet() {
        return input.readByteUnsigned();
    }

    public int mark() {
        return input.readInt();
    }

    public boolean flag() {
        return count(0, 1) == 1;
    }

    public double real(double min, double max) {
        double value = input.readFloat();
        require(value >= min && value <= max, "a number is out of range, or not a number");
        return value;
    }

    public double thousandths() {
        return signed((int) (MAX_COMPONENT * 1000)) / 1000.0;
    }

    public CourtTime time() {
        long micros = input.readVarLong(true);
        require(micros >= 0 && micros <= CourtTime.NEVER.micros(), "a time is out of range");
        return new CourtTime(micros);
    }

    public Vec3 vector() {
        return new Vec3(component(), component(), component());
    }

    public Vec3 normal() {
        Vec3 normal = vector();
        require(Math.abs(normal.length() - 1) < 1e-3, "a normal is not of length 1");
        return normal;
    }

    public long whole() {
        return input.readLong();
    }

    public double component() {
        return real(-MAX_COMPONENT, MAX_COMPONENT);
    }

    public Vec3 millimetres() {
        return new Vec3(thousandths(), 0, thousandths());
    }

    public Id id() {
        int place = count(0, mentioned.size());
        if (place == 0) {
            mentioned.add(new Id(mark()));
        }
        return mentioned.get(place == 0 ? mentioned.size() - 1 : place - 1);
    }

    @Nullable
    public Address address() {
        int port = count(0, MAX_PORT);
        return port == 0 ? null : new Address(mark(), port);
    }

    public String name() {
        return Names.tidy(new String(input.readBytes(count(0, Names.MAX_BYTES)), StandardCharsets.UTF_8));
    }

    public <E> E choice(E[] values) {
        return values[count(0, values.length - 1)];
    }

    public <E> @Nullable E choiceOrNone(E[] values) {
        int place = count(0, values.length);
        return place == 0 ? null : values[place - 1];
    }

    public <T> List<T> list(int max, Supplier<T> each) {
        return times(count(0, max), each);
    }

    public <T> List<T> times(int size, Supplier<T> each) {
        var values = new ArrayList<T>(size);
        while (values.size() < size) {
            values.add(each.get());
        }
        return values;
    }

    /** This many, from the bits of one count. */
    public Flags flags(int size) {
        return new Flags(count(0, (1 << size) - 1));
    }

    /** In the order in which they were written, from 0. */
    public record Flags(int bits) {
        public boolean at(int index) {
            return (bits >> index & 1) != 0;
        }
    }

    /** The optional fields that come next, up to a tag of 0 or the end of the body. */
    Fields fields() {
        var found = new HashMap<Integer, In>();
        for (int tag = nextTag(); tag != 0; tag = nextTag()) {
            var field = new In(new Input(input.readBytes(count(0, Codec.MAX_BYTES))));
            field.mentioned.addAll(mentioned);
            found.put(tag, field);
        }
        return new Fields(found);
    }

    private int nextTag() {
        return input.position() < input.limit() ? count() : 0;
    }

    /** Those that nobody asks for are skipped. */
    record Fields(Map<Integer, In> byTag) {
        <T> @Nullable T get(int tag, Function<In, T> reader) {
            In field = byTag.get(tag);
            return field == null ? null : reader.apply(field);
        }
    }
}
