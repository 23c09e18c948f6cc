package squash.view.input;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.KeyLayout;

/**
 * Who at one window has which device. A gamepad is one player's, from its first touch. The keyboard is for the first
 * two who have no gamepad, or else for the first player too.
 */
final class DeviceSharing {
    /** Of a stick's travel. One at rest trembles less. */
    private static final double PUSH = 0.6;

    private static final List<Action> PLAYING =
            List.of(Action.FORWARD, Action.LEFT, Action.BACK, Action.RIGHT, Action.DRIVE);

    private final Map<Integer, Device> seats = new LinkedHashMap<>();

    /** The gamepads that were plugged in a frame ago. */
    private List<Pad> known = List.of();

    private sealed interface Device {}

    private record Unplugged(String model) implements Device {}

    private record WantsAPad() implements Device {}

    private record Undecided() implements Device {}

    private record Keys() implements Device {}

    private record Pad(int id, String model) implements Device {}

    /** Takes the window's seats, in their order. */
    void follow(List<Integer> numbers) {
        seats.keySet().retainAll(numbers);
        numbers.forEach(seat -> seats.putIfAbsent(seat, new Undecided()));
    }

    /**
     * Follows the gamepads as they come and go, and gives one that is touched to whoever lacks one. One that comes
     * back under another number is known by its model. Returns those that are pressed, and that nobody here wants.
     */
    List<FrameInput.Pad> notice(List<FrameInput.Pad> pads) {
        seats.replaceAll(
                (seat, device) -> device instanceof Pad own && pads.stream().noneMatch(pad -> own.equals(padOf(pad)))
                        ? new Unplugged(own.model())
                        : device);
        var spare = new ArrayList<FrameInput.Pad>();
        for (FrameInput.Pad pad : pads) {
            if (!isTaken(pad)) {
                boolean touched = (!pad.pressed().isEmpty() || pad.stick().length() > PUSH) && !isAnEcho(pad, pads);
                Optional<Integer> owner = first(new Unplugged(pad.model())::equals)
                        .filter(seat -> touched || !known.contains(padOf(pad)))
                        .or(() -> touched ? lacking() : Optional.empty());
                if (owner.isPresent()) {
                    give(owner.get(), pad);
                } else if (touched && !pad.pressed().isEmpty()) {
                    spare.add(pad);
                }
            }
        }
        known = pads.stream().map(DeviceSharing::padOf).toList();
        return spare;
    }

    void give(int seat, FrameInput.Pad pad) {
        seats.put(seat, padOf(pad));
    }

    /** Frees their gamepad if they have one, and else has them wait for one. */
    void switchDevice(int seat) {
        seats.computeIfPresent(
                seat, (same, old) -> old instanceof Keys || old instanceof Undecided ? new WantsAPad() : new Keys());
    }

    /** Someone who plays with the keys keeps them, and no longer waits for a gamepad that was unplugged. */
    void noticeKeys(int seat, Bindings bindings, FrameInput own) {
        if (own.pressed().stream()
                .anyMatch(key -> key.device() == Key.Device.KEYBOARD
                        && PLAYING.stream()
                                .anyMatch(action -> bindings.keys(action).contains(key)))) {
            seats.computeIfPresent(seat, (same, old) -> old instanceof Pad ? old : new Keys());
        }
    }

    Controller controllerOf(int seat) {
        Device device = seats.get(seat);
        if (device instanceof Pad) {
            return Controller.GAMEPAD;
        } else if (device instanceof Unplugged) {
            return Controller.UNPLUGGED;
        }
        return device instanceof WantsAPad || keysOf(seat).isEmpty() ? Controller.NONE : Controller.KEYBOARD;
    }

    /** Empty for someone who has no part of the keyboard. */
    Optional<KeyLayout> keysOf(int seat) {
        List<Integer> typists = all(device -> device instanceof Keys || device instanceof Undecided)
                .limit(2)
                .toList();
        if (typists.size() == 2) {
            return Optional.of(typists.get(0) == seat ? KeyLayout.FIRST : KeyLayout.SECOND)
                    .filter(half -> typists.contains(seat));
        }
        return typists.stream()
                .findFirst()
                .or(() -> first(any -> true))
                .filter(alone -> alone == seat)
                .map(alone -> KeyLayout.WHOLE);
    }

    List<FrameInput.Pad> padsOf(int seat, List<FrameInput.Pad> pads) {
        return pads.stream().filter(pad -> padOf(pad).equals(seats.get(seat))).toList();
    }

    /**
     * Those without any device come before those who have not touched their keys, of whom the first keeps them longest.
     */
    private Optional<Integer> lacking() {
        return first(device -> device instanceof Unplugged || device instanceof WantsAPad)
                .or(() -> all(device -> !(device instanceof Pad))
                        .filter(seat -> keysOf(seat).isEmpty())
                        .findFirst())
                .or(() -> all(Undecided.class::isInstance).reduce((earlier, later) -> later));
    }

    /** Some drivers show one gamepad as two. */
    private boolean isAnEcho(FrameInput.Pad pad, List<FrameInput.Pad> pads) {
        return pads.stream()
                .anyMatch(other -> isTaken(other)
                        && other.held().equals(pad.held())
                        && other.stick().distanceTo(pad.stick()) < PUSH);
    }

    private boolean isTaken(FrameInput.Pad pad) {
        return seats.containsValue(padOf(pad));
    }

    private Optional<Integer> first(Predicate<Device> which) {
        return all(which).findFirst();
    }

    private Stream<Integer> all(Predicate<Device> which) {
        return seats.entrySet().stream()
                .filter(seat -> which.test(seat.getValue()))
                .map(Map.Entry::getKey);
    }

    private static Pad padOf(FrameInput.Pad pad) {
        return new Pad(pad.id(), pad.model());
    }
}
