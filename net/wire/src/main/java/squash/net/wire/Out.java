package squash.net.wire;

import com.esotericsoftware.kryo.io.Output;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;

/** Writes the small values that messages are made of. {@link In} reads them. */
final class Out {
    /** It stands where version 1 has a small count, which is never this. */
    static final int EXTENSION = 0x7F;

    private final Output output;
    private final List<Id> mentioned = new ArrayList<>();

    Out(Output output) {
        this.output = output;
    }

    void count(int value) {
        output.writeVarInt(value, true);
    }

    void signed(int value) {
        output.writeVarInt(value, false);
    }

    void octet(int value) {
        output.writeByte(value);
    }

    void mark(int value) {
        output.writeInt(value);
    }

    void extension() {
        octet(EXTENSION);
    }

    void whole(long value) {
        output.writeLong(value);
    }

    void flag(boolean value) {
        count(value ? 1 : 0);
    }

    void real(double value) {
        output.writeFloat((float) value);
    }

    void thousandths(double value) {
        signed((int) Math.round(value * 1000));
    }

    void time(CourtTime time) {
        output.writeVarLong(time.micros(), true);
    }

    void vector(Vec3 vector) {
        real(vector.x());
        real(vector.y());
        real(vector.z());
    }

    void millimetres(Vec3 flat) {
        thousandths(flat.x());
        thousandths(flat.z());
    }

    /** In full when a message first mentions it, and after that by its place among the mentions. */
    void id(Id id) {
        int place = mentioned.indexOf(id);
        count(place + 1);
        if (place < 0) {
            mark(id.value());
            mentioned.add(id);
        }
    }

    void address(@Nullable Address address) {
        count(address == null ? 0 : address.port());
        if (address != null) {
            mark(address.ip());
        }
    }

    void name(String name) {
        byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
        count(bytes.length);
        output.writeBytes(bytes);
    }

    @SuppressWarnings("EnumOrdinal") // The golden bytes pin each enum's order.
    void choice(Enum<?> value) {
        count(value.ordinal());
    }

    @SuppressWarnings("EnumOrdinal")
    void choiceOrNone(@Nullable Enum<?> value) {
        count(value == null ? 0 : value.ordinal() + 1);
    }

    <T> void list(List<T> values, Consumer<T> each) {
        count(values.size());
        values.forEach(each);
    }
}
