package squash.net.simulation;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.platform.commons.support.ReflectionSupport;
import squash.net.wire.Codec;
import squash.net.wire.Packet;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Message;
import squash.net.wire.message.Query;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.interference.Decision;
import squash.sim.interference.Finding;
import squash.sim.interference.Reason;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;
import squash.sim.rules.Withdrawal;

/** Changes one value anywhere in a message to another that still decodes, as a broken peer might. */
final class Forger implements UnaryOperator<Packet> {
    /** The order of a set or a map differs from run to run, and one seed must repeat a run. */
    private static final Comparator<Object> BY_TEXT = Comparator.comparing(String::valueOf);

    private static final int CALLS_OF_A_BOARD = 6;
    private static final int VERDICT_OF_A_CALL = 3;

    private final SplittableRandom random;
    private final double share;
    private final Codec codec = new Codec();
    /** The types of the parts that it has changed in a message that still decoded. */
    final Set<Class<?>> forged = new HashSet<>();

    private final Set<Class<?>> changedKinds = new HashSet<>();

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
        if (packet.message() instanceof Query || random.nextDouble() >= share) {
            return packet;
        }
        try {
            Object message = packet.message();
            changedKinds.clear();
            for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
                message = withOnePartChanged(message);
            }
            var lie = new Packet(packet.header(), newer((Message) message));
            if (codec.decode(Account.ofAStranger().write(lie)) instanceof Packet decoded
                    && !lie.message().equals(newer(packet.message()))) {
                forged.addAll(changedKinds);
                return decoded;
            }
            return packet;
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
        return message instanceof TournamentReport report
                ? new TournamentReport(
                        report.tournament(),
                        report.steward(),
                        report.epoch(),
                        report.revision() + 1,
                        report.followers(),
                        report.silentMs(),
                        report.organiser(),
                        report.tentative(),
                        report.waits(),
                        report.unfinished(),
                        List.of())
                : message;
    }

    private Object withOnePartChanged(Object whole) throws ReflectiveOperationException {
        Object[] parts = partsOf(whole);
        // Most of a court's state, and of a tournament's, lies in these.
        int at = whole instanceof CourtReport || (whole instanceof TournamentReport && random.nextInt(4) > 0)
                ? 0
                : whole instanceof CourtState && random.nextInt(8) > 0
                        ? random.nextInt(5, 7)
                        : whole instanceof Board board && !board.calls().isEmpty() && random.nextInt(3) == 0
                                ? CALLS_OF_A_BOARD
                                : whole instanceof Call && random.nextBoolean()
                                        ? VERDICT_OF_A_CALL
                                        : random.nextInt(parts.length);
        Class<?>[] types = Arrays.stream(whole.getClass().getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        parts[at] = parts[at] == null ? madeUp(whole, types[at]) : changed(parts[at]);
        changedKinds.add(types[at]);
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
        } else if (value instanceof Long number) {
            return number + 1;
        } else if (value instanceof String) {
            return oneOf(seen.getOrDefault(String.class, List.of("")));
        } else if (value instanceof OptionalInt) {
            return oneOf(List.of(OptionalInt.empty(), OptionalInt.of(Round.MIN_SECONDS)));
        } else if (value instanceof Map<?, ?> map) {
            return changedMap(new HashMap<>(map));
        } else if (value instanceof Set<?> set && !set.isEmpty()) {
            return Set.copyOf(
                    changedList(set.stream().sorted(BY_TEXT).collect(Collectors.toCollection(ArrayList::new))));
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

    private Map<Object, Object> changedMap(Map<Object, Object> map) throws ReflectiveOperationException {
        if (map.isEmpty()) {
            return map;
        }
        Object key = oneOf(map.keySet().stream().sorted(BY_TEXT).toList());
        switch (random.nextInt(3)) {
            case 0 -> map.remove(key);
            case 1 -> map.put(key instanceof Integer number ? number + 1 : changed(key), map.get(key));
            default -> map.put(key, changed(map.get(key)));
        }
        return map;
    }

    /** For a part that is missing. A short run seldom has a withdrawal or a decision to copy. */
    private Object madeUp(Object whole, Class<?> type) throws ReflectiveOperationException {
        if (whole instanceof Board board
                && type == Withdrawal.class
                && !board.seats().isEmpty()) {
            var honest = new Withdrawal(
                    board.nextAt(),
                    ((Seat) oneOf(board.seats())).player(),
                    Withdrawal.Reason.QUIT,
                    board.seats(),
                    Withdrawal.Outcome.WALKOVER);
            return random.nextBoolean() ? honest : changed(honest);
        }
        if (whole instanceof Verdict verdict && type == Decision.class) {
            return new Decision(
                    (Finding) oneOf(List.of(Finding.values())),
                    Reason.SWING,
                    anId(),
                    verdict.at(),
                    Vec3.ZERO,
                    Vec3.ZERO,
                    Map.of(anId(), Vec3.ZERO));
        }
        return seen.containsKey(type) ? oneOf(seen.get(type)) : null;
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
        } else if (value instanceof Map<?, ?> map) {
            map.values().stream().sorted(BY_TEXT).forEach(this::remember);
        } else if (value instanceof Record || value instanceof String) {
            List<Object> kind = seen.computeIfAbsent(value.getClass(), first -> new ArrayList<>());
            if (!kind.contains(value)) {
                kind.add(value);
                kind.subList(0, Math.max(0, kind.size() - 16)).clear();
            }
            if (value instanceof Record) {
                Arrays.stream(partsOf(value)).forEach(this::remember);
            }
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
