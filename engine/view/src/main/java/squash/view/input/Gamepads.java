package squash.view.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import squash.sim.court.Names;
import squash.view.settings.Key;

/** Each gamepad's buttons from frame to frame. A pad with no mapping gets the nearest one, or else the user is told. */
final class Gamepads {
    static final String FILE = "gamecontrollerdb.txt";

    /** The whole of the public list is an eighth of this. */
    private static final int MAX_BYTES = 1 << 22;

    private final Joysticks joysticks;
    private final Consumer<String> news;
    private final String usersMappings;
    private Map<Integer, Set<Key>> held = Map.of();
    private final Map<Integer, Releases> releases = new HashMap<>();
    private List<Joysticks.Joystick> before = List.of();

    /** {@code folder} is that of the settings, where the user may keep more mappings. */
    Gamepads(Joysticks joysticks, Path folder, Consumer<String> news) {
        this.joysticks = joysticks;
        this.news = news;
        usersMappings = read(folder.resolve(FILE));
        joysticks.addMappings(usersMappings);
    }

    /** Those that are plugged in. Unless the window {@code listens}, they all lie still. */
    List<FrameInput.Pad> poll(boolean listens, double nowSeconds) {
        var pads = new ArrayList<FrameInput.Pad>();
        var down = new HashMap<Integer, Set<Key>>();
        List<Joysticks.Joystick> present = joysticks.present();
        for (Joysticks.Joystick device : present) {
            joysticks.stateOf(device.id()).or(() -> unmapped(device)).ifPresent(state -> {
                Set<Key> old = held.getOrDefault(device.id(), Set.of());
                List<Key> pressed =
                        state.held().stream().filter(key -> !old.contains(key)).toList();
                down.put(device.id(), state.held());
                Releases own = releases.computeIfAbsent(device.id(), id -> new Releases());
                own.look(state.held(), nowSeconds);
                var pad = new FrameInput.Pad(
                        device.id(), device.guid(), state.held(), pressed, own.take(), state.stick());
                pads.add(listens ? pad : pad.still());
            });
        }
        held = down;
        releases.keySet().retainAll(down.keySet());
        before = present;
        return pads;
    }

    /** Between polls, to date a release. */
    void look(double nowSeconds) {
        releases.forEach((id, own) -> joysticks.stateOf(id).ifPresent(state -> own.look(state.held(), nowSeconds)));
    }

    /** It tells of one that stays dead when it is plugged in, and whenever somebody tries it. */
    private Optional<Joysticks.State> unmapped(Joysticks.Joystick device) {
        boolean isNew = before.stream()
                .noneMatch(old -> old.id() == device.id() && old.guid().equals(device.guid()));
        if (isNew) {
            for (String line :
                    PadMappings.likeThatOf(device.guid(), usersMappings + "\n" + joysticks.builtInMappings())) {
                joysticks.addMappings(line);
                if (joysticks.stateOf(device.id()).isPresent()) {
                    return joysticks.stateOf(device.id());
                }
            }
        }
        if (device.looksLikeAPad() && (isNew || (device.touched() && !before.contains(device)))) {
            news.accept("The gamepad “" + Names.tidy(device.name()) + "” is unknown. Put a " + FILE
                    + " that has it beside the settings");
        }
        return Optional.empty();
    }

    private String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length <= MAX_BYTES) {
                return new String(bytes, StandardCharsets.UTF_8).replaceAll("[\\x00\\uFEFF]", "");
            }
            news.accept(file + " is larger than " + (MAX_BYTES >> 20) + " MB, so it is not used");
        } catch (NoSuchFileException none) {
            // Few need one.
        } catch (IOException e) {
            news.accept("Cannot read " + file + " (" + e.getClass().getSimpleName() + ")");
        }
        return "";
    }
}
