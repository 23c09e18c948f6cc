package squash.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Command lines for another JVM like this one. */
final class Java {
    static final String BINARY =
            Path.of(System.getProperty("java.home", ""), "bin", "java").toString();

    /** What the squash script gives the game. */
    static final List<String> GAME_OPTIONS = List.of("@launcher/src/main/resources/squash/launcher/jvm.options");

    private Java() {}

    static List<String> harness(List<String> options, Class<?> main, Object... arguments) {
        return command(options, System.getProperty("java.class.path", ""), main.getName(), arguments);
    }

    static List<String> command(List<String> options, String classPath, String main, Object... arguments) {
        var command = new ArrayList<String>();
        command.add(BINARY);
        // The file that this would make is named by a process id, which each private LAN counts anew.
        command.add("-XX:-UsePerfData");
        command.addAll(options);
        command.addAll(List.of("-cp", classPath, main));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return command;
    }
}
