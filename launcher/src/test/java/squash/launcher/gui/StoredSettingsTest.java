package squash.launcher.gui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import squash.launcher.console.SwingTheme;
import squash.launcher.gui.model.Choices;
import squash.launcher.gui.model.StartRole;
import squash.launcher.play.PracticeSettings;
import squash.sim.court.Colour;
import squash.sim.rules.Setup;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** Settings files that releases wrote. That of 1.0.0 has every choice changed, and one key bound anew. */
class StoredSettingsTest {
    private static final Path FILE = Path.of(
            System.getProperty("squash.root"), "launcher/src/test/resources/releases/1.0.0/settings.properties");

    private static final Map<Setting<?>, Object> CHOSEN = Map.ofEntries(
            Map.entry(Setting.ASSIST, false),
            Map.entry(Setting.CAMERA, Setting.Viewpoint.FIRST_PERSON),
            Map.entry(Setting.VOLUME, 35),
            Map.entry(Setting.MUTE, true),
            Map.entry(Setting.QUALITY, Setting.Quality.LOW),
            Map.entry(Setting.FULL_SCREEN, true),
            Map.entry(Setting.SHOW_KEYS, false),
            Map.entry(SwingTheme.DARK, false),
            Map.entry(Choices.ROLE, StartRole.TERRAIN),
            Map.entry(Choices.NAME, "Zoë"),
            Map.entry(Choices.COLOUR, Colour.LIGHT_GRAY),
            Map.entry(Choices.RACKET_CM, 90),
            Map.entry(Choices.SKILL, 5),
            Map.entry(Choices.COURT_NAME, "Court #1: Zoë's"),
            Map.entry(Choices.RULES, Setup.RuleSet.ARCADE),
            Map.entry(Choices.WALLS, 4),
            Map.entry(Choices.WIDTH, 7.25),
            Map.entry(Choices.LENGTH, 12.0),
            Map.entry(Choices.HEIGHT, 4.5),
            Map.entry(Choices.POINTS, 15),
            Map.entry(Choices.GAMES, 3),
            Map.entry(Choices.BOUNCE, Setup.Bounce.PRO),
            Map.entry(Choices.BALLS, 2),
            Map.entry(Choices.BOTS, 3));

    @Test
    void everyLineIsReadAsItWasMeant() throws IOException {
        var lines = new Properties();
        try (var text = Files.newBufferedReader(FILE)) {
            lines.load(text);
        }
        var complaints = new ArrayList<String>();
        var settings = Settings.load(FILE, complaints::add);

        CHOSEN.forEach((setting, value) -> {
            assertThat((Object) settings.get(setting)).as(setting.key()).isEqualTo(value);
            lines.remove(setting.key());
        });
        var bindings = new HashMap<Object, Object>();
        for (Action action : Action.values()) {
            bindings.put(action.keys().key(), names(settings.get(action.keys())));
        }

        assertThat(bindings).containsAllEntriesOf(lines).containsEntry("key.drive", "J, Left Click, Pad A");
        assertThat(complaints).isEmpty();
    }

    private static String names(List<Key> keys) {
        return keys.stream().map(Key::name).collect(Collectors.joining(", "));
    }

    @Test
    void theChoicesOfPracticeAreReadToo() {
        var complaints = new ArrayList<String>();
        var settings = Settings.load(FILE.resolveSibling("../1.1.0/settings.properties"), complaints::add);

        assertThat(PracticeSettings.match(settings)).isEqualTo(Setup.match(1, 1, Setup.Bounce.PRO));
        assertThat(settings.get(PracticeSettings.LEVEL)).isEqualTo(3);
        assertThat(settings.get(Setting.VOLUME)).isEqualTo(15);
        assertThat(names(settings.get(Action.ASK_FOR_LET.keys()))).isEqualTo("Q");
        assertThat(complaints).isEmpty();
    }
}
