package squash.net.wire;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.court.Vec3;

/**
 * The bytes of one kind of value, said once for both ways. Reading refuses a value that is out of range with an
 * {@link IllegalArgumentException}.
 */
public record WireForm<T extends @Nullable Object>(BiConsumer<Out, T> writer, Function<In, T> reader) {
    /** Leaves room to count on without overflow. */
    private static final int MAX_COUNT = 1 << 30;

    /** Far beyond any honest position, velocity or acceleration. */
    private static final int MAX_COMPONENT = 1000;

    public static final WireForm<Integer> COUNT = count(0, MAX_COUNT);
    public static final WireForm<Boolean> FLAG = count(0, 1).as(flag -> flag ? 1 : 0, bit -> bit == 1);
    public static final WireForm<Integer> INT = new WireForm<>(Out::writeInt, In::readInt);
    public static final WireForm<Long> LONG = new WireForm<>(Out::writeLong, In::readLong);
    public static final WireForm<Double> MILLI = fixed(1000, MAX_COMPONENT);

    public static final WireForm<CourtTime> TIME = new WireForm<CourtTime>(
                    (out, time) -> out.writeVarLong(time.micros(), true), in -> new CourtTime(in.readVarLong(true)))
            .requiring(time -> time.micros() >= 0 && !time.isAfter(CourtTime.NEVER), "a time is out of range");

    public static final WireForm<Vec3> VECTOR = new WireForm<>(
            (out, vector) -> {
                out.writeFloat((float) vector.x());
                out.writeFloat((float) vector.y());
                out.writeFloat((float) vector.z());
            },
            in -> new Vec3(component(in), component(in), component(in)));

    public static final WireForm<Vec3> NORMAL =
            VECTOR.requiring(normal -> Math.abs(normal.length() - 1) < 1e-3, "a normal is not of length 1");

    /** A place on the floor, in millimetres, or else in reals. */
    public static final WireForm<Vec3> FLAT = flat(MILLI);

    public static final WireForm<Vec3> REAL_FLAT = flat(real(-MAX_COMPONENT, MAX_COMPONENT));

    public static final WireForm<String> NAME = text(Names.MAX_BYTES);
    public static final WireForm<String> TITLE = text(Names.MAX_TITLE_BYTES);

    public static final WireForm<Id> WHOLE_ID = INT.as(Id::value, Id::new);

    /** In full, at a place where a body has seldom mentioned it before. It counts as a mention. */
    static final WireForm<Id> NEW_ID =
            new WireForm<>((out, id) -> out.put(WHOLE_ID, id).mentioned.add(id), in -> {
                in.mentioned.add(in.next(WHOLE_ID));
                return in.mentioned.get(in.mentioned.size() - 1);
            });

    /** In full when a body first mentions it, and after that by its place among the mentions. */
    public static final WireForm<Id> ID = new WireForm<>(
            (out, id) -> {
                int place = out.mentioned.indexOf(id) + 1;
                out.put(COUNT, place);
                if (place == 0) {
                    out.put(NEW_ID, id);
                }
            },
            in -> {
                int place = count(in, 0, in.mentioned.size());
                return place == 0 ? in.next(NEW_ID) : in.mentioned.get(place - 1);
            });

    public static WireForm<Integer> count(int min, int max) {
        return new WireForm<>((out, value) -> out.writeVarInt(value, true), in -> count(in, min, max));
    }

    public static WireForm<Integer> signed(int limit) {
        return new WireForm<Integer>((out, value) -> out.writeVarInt(value, false), in -> in.readVarInt(false))
                .requiring(value -> value >= -limit && value <= limit, "a number is out of range");
    }

    /** In so many parts of a unit. */
    static WireForm<Double> fixed(int parts, int limit) {
        return signed(parts * limit).as(value -> (int) Math.round(value * parts), whole -> whole / (double) parts);
    }

    public static WireForm<Double> real(double min, double max) {
        return new WireForm<>((out, value) -> out.writeFloat(value.floatValue()), in -> real(in, min, max));
    }

    @SuppressWarnings("EnumOrdinal") // The golden bytes pin each enum's order.
    public static <E extends Enum<E>> WireForm<E> choice(E[] values) {
        return count(0, values.length - 1).as(Enum::ordinal, place -> values[place]);
    }

    @SuppressWarnings("EnumOrdinal")
    public static <E extends Enum<E>> WireForm<@Nullable E> choiceOrNone(E[] values) {
        return count(0, values.length)
                .<@Nullable E>as(
                        value -> value == null ? 0 : value.ordinal() + 1,
                        place -> place == 0 ? null : values[place - 1]);
    }

    public static <T> WireForm<List<T>> list(int max, WireForm<T> each) {
        return new WireForm<>(
                (out, values) -> {
                    out.put(COUNT, values.size());
                    values.forEach(value -> out.put(each, value));
                },
                in -> in.next(count(in, 0, max), each));
    }

    /** A list of none or one. */
    public static <T> WireForm<@Nullable T> maybe(WireForm<T> form) {
        return list(1, form)
                .<@Nullable T>as(
                        value -> value == null ? List.of() : List.of(value),
                        values -> values.isEmpty() ? null : values.get(0));
    }

    /** In the order of the ids. */
    public static <T> WireForm<Map<Id, T>> byId(int max, WireForm<T> each) {
        WireForm<Map.Entry<Id, T>> entry = new WireForm<>(
                (out, one) -> out.put(ID, one.getKey()).put(each, one.getValue()),
                in -> Map.entry(in.next(ID), in.next(each)));
        return list(max, entry).as(map -> List.copyOf(new TreeMap<>(map).entrySet()), entries -> {
            var map = new HashMap<Id, T>();
            entries.forEach(one -> require(map.put(one.getKey(), one.getValue()) == null, "an id is listed twice"));
            return map;
        });
    }

    /** For a version that is no longer written. */
    public static <T extends @Nullable Object> WireForm<T> readOnly(Function<In, T> reader) {
        return new WireForm<>(
                (out, value) -> {
                    throw new UnsupportedOperationException();
                },
                reader);
    }

    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** Another kind of value, which travels as this one. */
    public <U extends @Nullable Object> WireForm<U> as(Function<U, T> to, Function<T, U> from) {
        return new WireForm<>((out, value) -> writer.accept(out, to.apply(value)), in -> from.apply(reader.apply(in)));
    }

    public WireForm<T> requiring(Predicate<T> holds, String otherwise) {
        return new WireForm<>(writer, in -> {
            T value = reader.apply(in);
            require(holds.test(value), otherwise);
            return value;
        });
    }

    private static WireForm<String> text(int maxBytes) {
        return new WireForm<>(
                (out, name) -> {
                    byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
                    out.put(COUNT, bytes.length).writeBytes(bytes);
                },
                in -> Names.tidy(new String(in.readBytes(count(in, 0, maxBytes)), StandardCharsets.UTF_8), maxBytes));
    }

    private static WireForm<Vec3> flat(WireForm<Double> part) {
        return new WireForm<>(
                (out, place) -> out.put(part, place.x()).put(part, place.z()),
                in -> new Vec3(in.next(part), 0, in.next(part)));
    }

    static int count(In in, int min, int max) {
        int value = in.readVarInt(true);
        require(value >= min && value <= max, "a count is out of range");
        return value;
    }

    private static double component(In in) {
        return real(in, -MAX_COMPONENT, MAX_COMPONENT);
    }

    private static double real(In in, double min, double max) {
        double value = in.readFloat();
        require(value >= min && value <= max, "a number is out of range, or not a number");
        return value;
    }
}
