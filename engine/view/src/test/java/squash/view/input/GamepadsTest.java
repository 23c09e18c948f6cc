package squash.view.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.court.Vec3;
import squash.view.settings.Key;

/** Gamepads, over joysticks that find a mapping as GLFW does: by the whole GUID, and only one that fits. */
final class GamepadsTest implements Joysticks {
    private static final String BY_CABLE = "030000005e040000120b000015050000";
    private static final String NEWER_BY_CABLE = "030000005e040000120b000017050000";
    private static final String UNKNOWN = "03000000341200007856000001000000";
    private static final Key A = Key.named("Pad A").orElseThrow();

    private final Map<String, String> mappings = new HashMap<>();
    private final List<String> news = new ArrayList<>();
    private List<Joystick> present = List.of();
    private String builtIn = "";

    @TempDir
    private Path folder;

    @Test
    void newerFirmwareGetsTheNearestMappingOnItsBusThatFits() {
        builtIn = String.join(
                "\0",
                "050000005e040000120b000017050000,wireless,a:b0",
                "030000005e040000120b000001050000,oldest,a:b0",
                "030000005e040000120b000016050000,misfit,a:b0",
                BY_CABLE + ",nearest,a:b0",
                "030000005e040000130b000017050000,other,a:b0");
        var pads = new Gamepads(this, folder, news::add);
        plug(NEWER_BY_CABLE, true);

        assertThat(pads.poll(true, 0)).singleElement().matches(pad -> pad.pressed()
                .equals(List.of(A)));
        assertThat(pads.poll(true, 0))
                .singleElement()
                .matches(pad -> pad.pressed().isEmpty() && pad.held().contains(A));
        assertThat(mappings).containsEntry(NEWER_BY_CABLE, "nearest");
        assertThat(news).isEmpty();
    }

    @Test
    void theUsersFileIsReadAndServesOtherFirmwareToo() throws IOException {
        Files.writeString(
                folder.resolve(Gamepads.FILE),
                "\uFEFF" + UNKNOWN + ",own,a:b0\r\n# a remark\r\n" + BY_CABLE + ",own too,a:b0\r\n");
        var pads = new Gamepads(this, folder, news::add);

        for (String guid : List.of(UNKNOWN, NEWER_BY_CABLE)) {
            plug(guid, false);
            assertThat(pads.poll(true, 0)).extracting(FrameInput.Pad::model).containsExactly(guid);
        }
    }

    @Test
    void aPadThatStaysDeadIsNamedWhenItComesAndWhenItIsTried() {
        var pads = new Gamepads(this, folder, news::add);
        for (boolean touched : List.of(false, false, true, true, false)) {
            plug(UNKNOWN, touched);
            assertThat(pads.poll(true, 0)).isEmpty();
        }

        assertThat(news).hasSize(2).allMatch(line -> line.contains("“odd?pad”") && line.contains(Gamepads.FILE));
    }

    @Test
    void aReleaseIsDatedByTheLooksBetweenFrames() {
        addMappings(BY_CABLE + ",known,a:b0");
        var pads = new Gamepads(this, folder, news::add);
        plug(BY_CABLE, true);
        pads.poll(true, 0);
        pads.look(0.25);

        plug(BY_CABLE, false);
        pads.look(0.5);

        assertThat(pads.poll(true, 1).get(0).released()).isEqualTo(Map.of(A, 0.625));
        assertThat(pads.poll(true, 2).get(0).released()).isEmpty();
    }

    @Test
    void aMouseThatIsListedAsAJoystickIsNoNews() {
        present = List.of(new Joystick(0, UNKNOWN, "mouse", false, true));

        assertThat(new Gamepads(this, folder, news::add).poll(true, 0)).isEmpty();
        assertThat(news).isEmpty();
    }

    @Test
    void aFileThatCannotBeReadIsNamed() throws IOException {
        Path file = Files.createDirectory(folder.resolve(Gamepads.FILE));

        assertThat(new Gamepads(this, folder, news::add).poll(true, 0)).isEmpty();
        assertThat(news).singleElement().asString().startsWith("Cannot read " + file);
    }

    @Test
    void aWindowInTheBackgroundKeepsItsPadsButHearsNothing() {
        addMappings(BY_CABLE + ",known,a:b0");
        var pads = new Gamepads(this, folder, news::add);
        plug(BY_CABLE, true);

        assertThat(pads.poll(false, 0)).singleElement().matches(pad -> pad.held()
                .isEmpty());
        assertThat(pads.poll(true, 0)).singleElement().matches(pad -> pad.pressed()
                .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "linux/x64/org/lwjgl/glfw/libglfw.so",
                "windows/x64/org/lwjgl/glfw/glfw.dll",
                "macos/arm64/org/lwjgl/glfw/libglfw.dylib"
            })
    void eachSystemsLibraryHoldsItsMappingsAsText(String library) throws IOException {
        String dualSenseOfTomorrow = "030000004c050000e60c0000ff7f0000";
        try (InputStream file = ClassLoader.getSystemResourceAsStream(library)) {
            String text = new String(file.readAllBytes(), StandardCharsets.ISO_8859_1);

            assertThat(PadMappings.likeThatOf(dualSenseOfTomorrow, text))
                    .first()
                    .asString()
                    .startsWith(dualSenseOfTomorrow)
                    .contains("PS5", "leftx:a0");
        }
    }

    private void plug(String guid, boolean touched) {
        present = List.of(new Joystick(3, guid, "odd\npad", true, touched));
    }

    @Override
    public List<Joystick> present() {
        return present;
    }

    @Override
    public Optional<State> stateOf(int id) {
        return present.stream()
                .filter(device -> device.id() == id
                        && !mappings.getOrDefault(device.guid(), "misfit").equals("misfit"))
                .map(device -> new State(device.touched() ? Set.of(A) : Set.of(), Vec3.ZERO))
                .findFirst();
    }

    @Override
    public void addMappings(String lines) {
        lines.lines()
                .map(line -> line.split(",", -1))
                .filter(fields -> fields.length > 2)
                .forEach(fields -> mappings.put(fields[0], fields[1]));
    }

    @Override
    public String builtInMappings() {
        return builtIn;
    }
}
