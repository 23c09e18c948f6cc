package squash.view.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.sim.court.Vec3;
import squash.view.settings.Key;

/**
 * What the hands at this window did during one frame.
 *
 * @param held counting what was pressed and let go within the frame
 * @param pressed in order, since the last frame
 * @param repeated those that the keyboard repeats while they are held
 * @param released those that came up since the last frame, each with how many seconds ago
 * @param stick the gamepads', along the floor
 * @param pads each gamepad's own part of all that
 * @param typed the characters of the user's own keyboard, in order, with a backspace for each one that is rubbed out
 */
public record FrameInput(
        Set<Key> held,
        List<Key> pressed,
        List<Key> repeated,
        Map<Key, Double> released,
        Vec3 stick,
        Pointer pointer,
        List<Pad> pads,
        List<Typed> typed) {
    public static final FrameInput NONE = new FrameInput(
            Set.of(), List.of(), List.of(), Map.of(), Vec3.ZERO, new Pointer(-1, -1, false), List.of(), List.of());

    /** A character, which came after so many of the keys that were pressed. */
    public record Typed(int character, int afterPresses) {}

    /** In the picture's pixels, from its bottom left corner. */
    public record Pointer(double x, double y, boolean moved) {}

    /**
     * One gamepad.
     *
     * @param id its number until it is unplugged
     * @param model the same when it is plugged in again, and for others of its kind
     */
    public record Pad(int id, String model, Set<Key> held, List<Key> pressed, Map<Key, Double> released, Vec3 stick) {
        /** As if nobody touched it. */
        Pad still() {
            return new Pad(id, model, Set.of(), List.of(), Map.of(), Vec3.ZERO);
        }
    }

    /** With those of the keyboard's and the mouse's keys that are wanted, and with these pads in place of its own. */
    FrameInput with(Predicate<Key> wanted, List<Pad> others) {
        Predicate<Key> kept = wanted.and(key -> key.device() != Key.Device.GAMEPAD);
        var up = new HashMap<>(released);
        up.keySet().removeIf(kept.negate());
        others.forEach(pad -> up.putAll(pad.released()));
        return new FrameInput(
                Stream.concat(held.stream().filter(kept), others.stream().flatMap(pad -> pad.held().stream()))
                        .collect(Collectors.toSet()),
                Stream.concat(pressed.stream().filter(kept), others.stream().flatMap(pad -> pad.pressed().stream()))
                        .toList(),
                repeated.stream().filter(kept).toList(),
                up,
                others.stream().map(Pad::stick).reduce(Vec3.ZERO, Vec3::plus),
                pointer,
                others,
                typed);
    }
}
