package squash.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ChildArgumentsTest {
    /** What Java, the C runtime and every code page of Windows pass on as it is. */
    private static final String UNHARMED = "[A-Za-z0-9%+=._-]*";

    @ParameterizedTest
    @ValueSource(strings = {"Ann \"Ace\" Lee", "\"", "a\\\\", "Łukasz", "大輔 🎾", "*", "who?", "100%3D+1", "@file", ""})
    void aNameReachesTheChildInLettersThatWindowsLeavesAlone(String name) {
        List<String> meant = List.of("bot", "--name=" + name, name);
        List<String> line = Jvm.tethered(meant, false).command();
        List<String> passed = line.subList(line.size() - meant.size(), line.size());
        var system = new Properties();
        line.stream()
                .filter(option -> option.startsWith("-D"))
                .map(option -> option.substring(2).split("=", 2))
                .forEach(option -> system.put(option[0], option[1]));

        assertThat(passed).allMatch(arg -> arg.matches(UNHARMED));
        assertThat(ChildArguments.decode(passed, system)).isEqualTo(meant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"100%", "a+b", "%41"})
    void whatAPersonTypesIsNotDecoded(String name) {
        assertThat(ChildArguments.decode(List.of(name), new Properties())).containsExactly(name);
    }
}
