package squash.view.input;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import squash.sim.court.Vec3;
import squash.view.settings.Key;

/**
 * What the user's hands did during one frame.
 *
 * @param held counting what was pressed and let go within the frame
 * @param pressed in order, since the last frame
 * @param repeated those that the keyboard repeats while they are held
 * @param stick the gamepad's, along the floor
 */
public record FrameInput(Set<Key> held, List<Key> pressed, List<Key> repeated, Vec3 stick, Pointer pointer) {
    public static final FrameInput NONE =
            new FrameInput(Set.of(), List.of(), List.of(), Vec3.ZERO, new Pointer(-1, -1, false));

    /** In the picture's pixels, from its bottom left corner. */
    public record Pointer(double x, double y, boolean moved) {}

    /** As if each repeat of a key that is held were a press. */
    public FrameInput repeating() {
        return new FrameInput(
                held, Stream.concat(pressed.stream(), repeated.stream()).toList(), List.of(), stick, pointer);
    }
}
