package squash.view.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.KeyLayout;
import squash.view.settings.KeySlot;
import squash.view.settings.Settings;

final class FunctionKeyLettersTest {
    private static final String AS_FIRST_WRITTEN = "key.help=F1\nkey.network=F3\nkey.full-screen=F11\n";

    @TempDir
    private Path home;

    @Test
    void aFileThatNamesOnlyTheFKeysGetsTheLettersToo() throws IOException {
        var bindings = new Bindings(settings(AS_FIRST_WRITTEN), Key::name);

        assertThat(bindings.labels(new KeySlot(Action.HELP, KeyLayout.WHOLE))).containsExactlyInAnyOrder("F1", "H");
        assertThat(bindings.labels(new KeySlot(Action.NETWORK, KeyLayout.WHOLE)))
                .containsExactlyInAnyOrder("F3", "G");
        assertThat(bindings.labels(new KeySlot(Action.FULL_SCREEN, KeyLayout.WHOLE)))
                .containsExactlyInAnyOrder("F11", "T");
    }

    @Test
    void aKeyThatAnOlderFileUsesIsNotTakenForTheReplay() throws IOException {
        assertThat(keys("", "Linux", Action.INSTANT_REPLAY)).containsExactly("I", "Pad RS");
        assertThat(keys("key.forward=I", "Linux", Action.INSTANT_REPLAY)).containsExactly("Pad RS");
    }

    @Test
    void aMacNamesTheLetterFirst() throws IOException {
        assertThat(keys("", "Mac OS X", Action.HELP)).containsExactly("H", "F1");
        assertThat(keys("", "Windows 11", Action.HELP)).containsExactly("F1", "H");
    }

    @Test
    void theUsersOwnChoicesComeFirst() throws IOException {
        assertThat(keys("key.lob=H", "Mac OS X", Action.HELP)).containsExactly("F1");
        assertThat(keys("key.network=F4", "Mac OS X", Action.NETWORK)).containsExactly("F4");
        assertThat(keys("key.full-screen=", "Mac OS X", Action.FULL_SCREEN)).isEmpty();
    }

    private List<String> keys(String file, String system, Action action) throws IOException {
        return new FunctionKeyLetters(settings(file), system)
                .addedTo(action).stream().map(Key::name).toList();
    }

    private Settings settings(String text) throws IOException {
        return Settings.load(Files.writeString(home.resolve("settings.properties"), text), System.err::println);
    }
}
