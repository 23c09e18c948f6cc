package squash.launcher.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.launcher.console.Terminal;

final class MsWindowsTest {
    /** The properties are as each release of Java sets them. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            17, a console          | Windows 10 | sun.stdout.encoding | cp850          | IBM850      | Zoë ?ukasz
            17, in Japan           | Windows 10 | sun.stdout.encoding | ms932          | windows-31j | Zo? ?ukasz
            17, after chcp 65001   | Windows 10 | sun.stdout.encoding | UTF-8          | UTF-8       | Zoë Łukasz
            17, with no console    | Windows 10 | sun.stdout.encoding | cp0            | UTF-8       | Zoë Łukasz
            17, a pipe             | Windows 10 | sun.stderr.encoding | cp850          | UTF-8       | Zoë Łukasz
            21, a console          | Windows 11 | stdout.encoding     | cp852          | IBM852      | Zoë Łukasz
            21, a pipe             | Windows 11 | stdout.encoding     | Cp1252         | UTF-8       | Zoë Łukasz
            21, a pipe in Japan    | Windows 11 | stdout.encoding     | MS932          | UTF-8       | Zoë Łukasz
            Linux, in the C locale | Linux      | stdout.encoding     | ANSI_X3.4-1968 | UTF-8       | Zoë Łukasz
            """)
    void aConsoleGetsItsCodePageAndAllElseGetsUtf8(
            String where, String os, String property, String value, String readAs, String shown) {
        Properties system = on(os);
        system.put(property, value);
        Charset charset = MsWindows.charsetOf("stdout", system);
        var out = new ByteArrayOutputStream();

        new Terminal(out, charset, out, charset).print("Zoë Łukasz");

        assertThat(out.toString(Charset.forName(readAs)).strip()).as(where).isEqualTo(shown);
    }

    @Test
    void windowsGetsColoursOnlyOnRequest() {
        assertThat(coloursOn("Windows 11", Map.of("TERM", "xterm"))).containsEntry("picocli.ansi", "false");
        assertThat(coloursOn("Windows 11", Map.of("CLICOLOR_FORCE", "1"))).doesNotContainKey("picocli.ansi");
        assertThat(coloursOn("Linux", Map.of("TERM", "xterm"))).doesNotContainKey("picocli.ansi");
    }

    private static Properties coloursOn(String os, Map<String, String> environment) {
        Properties system = on(os);
        MsWindows.keepPlain(system, environment);
        return system;
    }

    private static Properties on(String os) {
        var system = new Properties();
        system.put("os.name", os);
        return system;
    }
}
