package squash.net.wire;

import com.esotericsoftware.kryo.io.Output;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.wire.message.Address;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;

/** Writes the small values that messages are made of. {@link In} reads them. */
final class Out {

    private static final int FIELD_BYTES = 128;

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

    void whole(long value) {
        output.writeLong(value);
    }

    void flag(boolean value) {
        count(value ? 1 : 0);
    }

    /** As the bits of one count, from the lowest. */
    void flags(boolean... values) {
        int bits = 0;
        for (int index = 0; index < values.length; index++) {
            bits |= values[index] ? 1 << index : 0;
        }
        count(bits);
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

    /**
     * An optional field, left out if it has no value: its tag, its length and its bytes. A reader may skip it, so the
     * ids that it is the first to mention do not count as mentioned after it.
     */
    <T> void field(int tag, @Nullable T value, BiConsumer<Out, T> writer) {
        if (value != null) {
            var field = new Out(new Output(FIELD_BYTES, -1));
            field.mentioned.addAll(mentioned);
            writer.accept(field, value);
            count(tag);
            count(field.output.position());
            output.writeBytes(field.output.getBuffer(), 0, field.output.position());
        }
    }

    /** Closes a value's optional fields, unless they are the last of the body. */
    void endOfFields() {
        count(0);
    }
}
