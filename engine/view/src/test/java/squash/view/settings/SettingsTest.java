package squash.view.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SettingsTest {
    private final List<String> complaints = new ArrayList<>();

    @TempDir
    private Path home;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "volume=35\ncamera=first-person\nassist=off\nkey.lob=G, Pad Y",
                "\uFEFFvolume=35\r\ncamera=first-person\r\nassist=off\r\nkey.lob=G, Pad Y\r\n",
                "  Volume : 35% \nCAMERA = \"First Person\"\nassist no\n\n# mine\nkey.lob = g,pad y"
            })
    void aFileAsPeopleTypeItGivesTheSameSettings(String text) throws IOException {
        Settings settings = load(text);

        assertThat(settings.get(Setting.VOLUME)).isEqualTo(35);
        assertThat(settings.get(Setting.CAMERA)).isEqualTo(Setting.Viewpoint.FIRST_PERSON);
        assertThat(settings.get(Setting.ASSIST)).isFalse();
        assertThat(settings.get(Action.LOB.keys())).extracting(Key::name).containsExactly("G", "Pad Y");
        assertThat(complaints).isEmpty();
    }

    @Test
    void aBadValueFallsBackAndIsNamedOnce() throws IOException {
        Settings settings = load("volume=loud\u001b[2J\nmute=on");

        assertThat(List.of(settings.get(Setting.VOLUME), settings.get(Setting.VOLUME)))
                .containsOnly(80);
        assertThat(settings.get(Setting.MUTE)).isTrue();
        assertThat(complaints)
                .singleElement()
                .asString()
                .startsWith("volume cannot be \"loud?[2J\" (expected 0 to 100); using 80");
    }

    @Test
    void aChangeKeepsCommentsUnknownKeysAndWhatAnotherProcessHasSaved() throws IOException {
        Settings game = load("# mine\nVolume = 35\nfrom-a-later-release=1");
        Settings.load(file(), complaints::add).set(Setting.text("launcher.name", ""), "Zoë");

        game.set(Setting.VOLUME, 50);

        assertThat(Files.readAllLines(file()))
                .containsExactly("# mine", "volume=50", "from-a-later-release=1", "launcher.name=Zoë");
    }

    @Test
    void aKeyThatIsBoundAnewIsTakenFromItsOldAction() throws IOException {
        new KeySlot(Action.LOB, KeyLayout.WHOLE).bind(Key.named("Space").orElseThrow(), load(""));

        Settings again = Settings.load(file(), complaints::add);
        assertThat(again.get(Action.LOB.keys()))
                .extracting(Key::name)
                .startsWith("Space")
                .doesNotContain("K");
        assertThat(again.get(Action.DRIVE.keys())).extracting(Key::name).containsExactly("K", "Left Click", "Pad A");
        assertThat(again.get(Action.REPLAY_PAUSE.keys())).extracting(Key::name).contains("Space");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x-UTF-16LE-BOM", "UTF-16", "UTF-16LE", "windows-1252"})
    void aFileThatIsNotUtf8IsNamedAndLeftAlone(String charset) throws IOException {
        byte[] saved = "launcher.name=Zoë\r\nvolume=35\r\n".getBytes(charset);

        Settings.load(Files.write(file(), saved), complaints::add).set(Setting.MUTE, true);

        assertThat(complaints).hasSize(2).allMatch(line -> line.contains("save it as UTF-8"));
        assertThat(file()).hasBinaryContent(saved);
    }

    @Test
    void aChangeTouchesNoByteButThoseOfItsOwnLine() throws IOException {
        Settings settings = load("\uFEFFVolume = 100\r\n\r\n  # mine \nassist : no");

        settings.set(Setting.MUTE, true);
        settings.set(Setting.VOLUME, 5);

        assertThat(Files.readString(file())).isEqualTo("\uFEFFvolume=5\r\n\r\n  # mine \nassist : no\r\nmute=on\r\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aChangeKeepsTheModeAndTheLinks() throws IOException {
        Path real = Files.writeString(home.resolve("real"), "volume=35\n");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path twin = Files.createLink(home.resolve("twin"), real);

        Settings.load(Files.createSymbolicLink(file(), real), complaints::add).set(Setting.VOLUME, 50);

        assertThat(file()).isSymbolicLink();
        assertThat(twin).hasContent("volume=50\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFileThatIsTooLargeIsRefusedAndLeftAlone() throws IOException {
        String text = "#".repeat(70_000);

        load(text).set(Setting.MUTE, true);

        assertThat(complaints).hasSize(2).allMatch(line -> line.contains("larger than 64 KB"));
        assertThat(file()).hasContent(text);
    }

    @ParameterizedTest
    @CsvSource({"Linux, .config", "Mac OS X, Library/Application Support", "Windows 11, AppData/Roaming"})
    void eachSystemHasItsUsualPlace(String system, String folder) {
        assertThat(SettingsFile.usual(Map.of(), system, home).path())
                .isEqualTo(home.resolve(folder).resolve("lan-squash/settings.properties"));
    }

    private Settings load(String text) throws IOException {
        return Settings.load(Files.writeString(file(), text), complaints::add);
    }

    private Path file() {
        return home.resolve("settings.properties");
    }

    @Test
    void bindingAKeyThatIsInUseSwapsTheTwo() throws IOException {
        Settings settings = load("");
        new KeySlot(Action.SIT_OUT, KeyLayout.WHOLE).bind(Key.named("M").orElseThrow(), settings);

        assertThat(settings.get(Action.SIT_OUT.keys())).extracting(Key::name).containsExactly("M");
        assertThat(settings.get(Action.MUTE.keys())).extracting(Key::name).containsExactly("O");
    }

    @Test
    void noKeyOfAHalfHasASecondJobWhileTheKeyboardIsShared() {
        assertThat(KeySlot.all()
                        .filter(slot -> slot.action().use() != Action.Use.REPLAY
                                && (slot.layout() != KeyLayout.WHOLE
                                        || !slot.action().isPersonal()))
                        .flatMap(slot -> slot.keys().fallback().stream()))
                .doesNotHaveDuplicates();
    }
}
