package squash.net.simulation;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.junit.platform.commons.support.ReflectionSupport;
import squash.net.wire.Codec;
import squash.net.wire.Packet;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Start;

/** Changes one value anywhere in a message to another that still decodes, as a broken peer might. */
final class Forger implements UnaryOperator<Packet> {
    private final SplittableRandom random;
    private final double share;
    private final Codec codec = new Codec();
    /** The latest few of each class that have passed by: the most believable lies. */
    private final Map<Class<?>, List<Object>> seen = new HashMap<>();

    /** It changes this share of the messages. */
    Forger(SplittableRandom random, double share) {
        this.random = random;
        this.share = share;
    }

    @Override
    public Packet apply(Packet packet) {
        remember(packet.message());
        if (random.nextDouble() >= share) {
            return packet;
        }
        try {
            Object message = packet.message();
            for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
                message = withOnePartChanged(message);
            }
            var forged = new Packet(packet.header(), newer((Message) message));
            return codec.decode(codec.encode(forged, null)) instanceof Packet decoded ? decoded : packet;
        } catch (ReflectiveOperationException | IllegalArgumentException cannotBeBuilt) {
            return packet;
        }
    }

    /** A state that is no newer than the last would be passed over. */
    private static Message newer(Message message) {
        if (message instanceof CourtReport report) {
            CourtState state = report.state();
            return new CourtReport(
                    new CourtState(
                            state.charter(),
                            state.terrain(),
                            state.epoch(),
                            state.revision() + 1,
                            state.heard(),
                            state.roster(),
                            state.board()),
                    report.occasion());
        }
        return message;
    }

    private Object withOnePartChanged(Object whole) throws ReflectiveOperationException {
        Object[] parts = partsOf(whole);
        // Most of a court's state lies in these.
        int at = whole instanceof CourtReport
                ? 0
                : whole instanceof CourtState ? random.nextInt(5, 7) : random.nextInt(parts.length);
        parts[at] = changed(parts[at]);
        Class<?>[] types = Arrays.stream(whole.getClass().getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        return whole.getClass().getConstructor(types).newInstance(parts);
    }

    private Object changed(Object value) throws ReflectiveOperationException {
        if (value instanceof Integer number) {
            return oneOf(List.of(0, 1, 2, number + 1, number - 1, 30, 1 << 30));
        } else if (value instanceof Double number) {
            return oneOf(List.of(0.0, -number, 1e-9, 999.0, 1e11));
        } else if (value instanceof Boolean flag) {
            return !flag;
        } else if (value instanceof Enum<?> choice) {
            return oneOf(List.of(choice.getDeclaringClass().getEnumConstants()));
        } else if (value instanceof CourtTime time) {
            return oneOf(List.of(
                    CourtTime.ZERO,
                    CourtTime.NEVER,
                    time.plusMicros(1),
                    time.plus(3),
                    new CourtTime(time.micros() / 2)));
        } else if (value instanceof Vec3 && random.nextBoolean()) {
            return Vec3.ZERO;
        } else if (value instanceof Start && random.nextBoolean()) {
            return value instanceof Start.Serve
                    ? new Start.Launch(0)
                    : new Start.Serve(List.of(anId()), List.of(anId()), ServiceBox.LEFT, true);
        } else if (value instanceof Id) {
            return anId();
        } else if (value instanceof List<?> list && !list.isEmpty()) {
            return changedList(new ArrayList<>(list));
        }
        return value instanceof Record && partsOf(value).length > 0 ? withOnePartChanged(value) : value;
    }

    private List<Object> changedList(List<Object> list) throws ReflectiveOperationException {
        int at = random.nextInt(list.size());
        switch (random.nextInt(7)) {
            case 0 -> list.clear();
            case 1 -> list.remove(at);
            case 2 -> list.add(at, oneOf(seen.getOrDefault(list.get(at).getClass(), list)));
            case 3 -> list.add(changed(list.get(at)));
            default -> list.set(at, changed(list.get(at)));
        }
        return list;
    }

    private Id anId() {
        return (Id)
                (random.nextInt(4) == 0
                        ? oneOf(List.of(Id.NOBODY, Id.random(random)))
                        : oneOf(seen.getOrDefault(Id.class, List.of(Id.NOBODY))));
    }

    private void remember(Object value) {
        if (value instanceof List<?> list) {
            list.forEach(this::remember);
        } else if (value instanceof Record) {
            List<Object> kind = seen.computeIfAbsent(value.getClass(), first -> new ArrayList<>());
            if (!kind.contains(value)) {
                kind.add(value);
                kind.subList(0, Math.max(0, kind.size() - 16)).clear();
            }
            Arrays.stream(partsOf(value)).forEach(this::remember);
        }
    }

    private static Object[] partsOf(Object record) {
        return Arrays.stream(record.getClass().getRecordComponents())
                .map(part -> ReflectionSupport.invokeMethod(part.getAccessor(), record))
                .toArray();
    }

    private Object oneOf(List<?> values) {
        return values.get(random.nextInt(values.size()));
    }
}
