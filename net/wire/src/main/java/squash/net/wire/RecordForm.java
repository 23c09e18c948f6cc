package squash.net.wire;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a record, from a part for each of its components. Plain parts come first, in their order. Flags that are
 * {@link #BIT}s share one count, and optional fields follow, each with a tag and a length so that a reader can skip it.
 */
public final class RecordForm<R extends Record> {
    /** A flag, as a bit of the count that follows the plain parts. */
    static final WireForm<Boolean> BIT = WireForm.readOnly(in -> false);

    private static final int FIELD_BYTES = 128;

    private final Constructor<R> constructor;
    private final List<Field> components = new ArrayList<>();
    private final List<WireForm<@Nullable Object>> plain = new ArrayList<>();
    private final List<Tagged> tagged;
    private int bits;

    /** An optional field. It is left out where it has its usual value. */
    record Tagged(int tag, WireForm<?> form, @Nullable Object usual) {}

    /** One alternative of a sealed type. */
    public record Kind<T>(Class<T> type, WireForm<T> form) {}

    private RecordForm(Class<R> type, List<WireForm<?>> parts, List<Tagged> tagged)
            throws ReflectiveOperationException {
        RecordComponent[] all = type.getRecordComponents();
        WireForm.require(all.length == parts.size() + tagged.size(), type + " has other components");
        for (RecordComponent component : all) {
            Field field = type.getDeclaredField(component.getName());
            field.setAccessible(true);
            components.add(field);
        }
        constructor =
                type.getConstructor(components.stream().map(Field::getType).toArray(Class<?>[]::new));
        constructor.setAccessible(true);
        for (WireForm<?> part : parts) {
            plain.add(ofAnything(part));
            bits += isBit(part) ? 1 : 0;
        }
        this.tagged = tagged;
    }

    public static <R extends Record> WireForm<R> record(Class<R> type, WireForm<?>... parts) {
        return record(type, List.of(parts));
    }

    /** The optional fields are the record's last components. A tag of 0 closes them. */
    static <R extends Record> WireForm<R> record(Class<R> type, List<WireForm<?>> parts, Tagged... fields) {
        try {
            var form = new RecordForm<>(type, parts, List.of(fields));
            return new WireForm<>(form::write, form::read);
        } catch (ReflectiveOperationException hidden) {
            throw new LinkageError("a message's records must be public", hidden);
        }
    }

    static Tagged tagged(int tag, WireForm<?> form, @Nullable Object usual) {
        return new Tagged(tag, form, usual);
    }

    /** The alternatives of a sealed type: the place of one among these, and then its own bytes. */
    @SafeVarargs
    public static <T> WireForm<T> oneOf(Kind<? extends T>... kinds) {
        return new WireForm<>(
                (out, value) -> {
                    int place = 0;
                    while (!kinds[place].type().isInstance(value)) {
                        place++;
                    }
                    out.put(WireForm.COUNT, place).put(ofAnything(kinds[place].form()), value);
                },
                in -> in.next(kinds[WireForm.count(in, 0, kinds.length - 1)].form()));
    }

    public static <R extends Record> Kind<R> kind(Class<R> type, WireForm<?>... parts) {
        return new Kind<>(type, record(type, parts));
    }

    private void write(Out out, R record) {
        int flags = 0;
        for (int index = 0, bit = 0; index < plain.size(); index++) {
            Object value = valueOf(record, index);
            if (isBit(plain.get(index))) {
                flags |= (Boolean.TRUE.equals(value) ? 1 : 0) << bit++;
            } else {
                out.put(plain.get(index), value);
            }
        }
        if (bits > 0) {
            out.put(WireForm.COUNT, flags);
        }
        for (int index = 0; index < tagged.size(); index++) {
            writeField(out, tagged.get(index), valueOf(record, plain.size() + index));
        }
        if (!tagged.isEmpty()) {
            out.closeFields();
        }
    }

    /** A reader may skip a field, so the ids that it is the first to mention do not count as mentioned after it. */
    private static void writeField(Out out, Tagged field, @Nullable Object value) {
        if (!Objects.equals(value, field.usual())) {
            var own = new Out(FIELD_BYTES);
            own.mentioned.addAll(out.mentioned);
            int length = own.put(ofAnything(field.form()), value).length();
            out.put(WireForm.COUNT, field.tag()).put(WireForm.COUNT, length).writeBytes(own.getBuffer(), 0, length);
        }
    }

    private R read(In in) {
        @Nullable Object[] values = new Object[components.size()];
        for (int index = 0; index < plain.size(); index++) {
            values[index] = in.next(plain.get(index));
        }
        int flags = bits == 0 ? 0 : WireForm.count(in, 0, (1 << bits) - 1);
        for (int index = 0; flags != 0; index++) {
            if (isBit(plain.get(index))) {
                values[index] = (flags & 1) != 0;
                flags >>= 1;
            }
        }
        if (!tagged.isEmpty()) {
            readFields(in, values);
        }
        try {
            return constructor.newInstance(values);
        } catch (InvocationTargetException refused) {
            throw new IllegalArgumentException(refused.getTargetException().getMessage(), refused);
        } catch (ReflectiveOperationException hidden) {
            throw new LinkageError("a message's records must be public", hidden);
        }
    }

    private void readFields(In in, @Nullable Object[] values) {
        for (int index = 0; index < tagged.size(); index++) {
            values[plain.size() + index] = tagged.get(index).usual();
        }
        for (int tag = nextTag(in); tag != 0; tag = nextTag(in)) {
            byte[] bytes = in.readBytes(WireForm.count(in, 0, Codec.MAX_BYTES));
            for (int index = 0; index < tagged.size(); index++) {
                if (tagged.get(index).tag() == tag) {
                    var own = new In(bytes, 0, bytes.length);
                    own.mentioned.addAll(in.mentioned);
                    values[plain.size() + index] = own.next(tagged.get(index).form());
                }
            }
        }
    }

    private static int nextTag(In in) {
        return in.hasMore() ? in.next(WireForm.COUNT) : 0;
    }

    private @Nullable Object valueOf(R record, int index) {
        try {
            return components.get(index).get(record);
        } catch (IllegalAccessException hidden) {
            throw new LinkageError("a message's records must be public", hidden);
        }
    }

    @SuppressWarnings("ReferenceEquality") // It is a marker.
    private static boolean isBit(WireForm<?> part) {
        return part == BIT;
    }

    @SuppressWarnings("unchecked") // A part that does not fit its component fails the codec's tests at once.
    static WireForm<@Nullable Object> ofAnything(WireForm<?> form) {
        return (WireForm<@Nullable Object>) form;
    }
}
