package squash.launcher.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.Properties;

/**
 * Gets arguments to a child unchanged, by percent-encoding them on every system. Windows hands over one line, in which
 * Java does not escape a quote. There {@code java.exe} loses each letter outside the system's code page, and takes
 * {@code *} and {@code ?} for file names.
 */
public final class ChildArguments {
    private static final String ENCODED = "squash.encodedArguments";

    /** The JVM option that tells the child to decode. */
    static final String OPTION = "-D" + ENCODED + "=true";

    private ChildArguments() {}

    public static List<String> encode(List<String> args) {
        return args.stream()
                .map(arg -> URLEncoder.encode(arg, UTF_8).replace("*", "%2A").replace("%3D", "="))
                .toList();
    }

    /** What a process with these system properties was meant to get. */
    public static List<String> decode(List<String> args, Properties system) {
        return system.containsKey(ENCODED)
                ? args.stream().map(arg -> URLDecoder.decode(arg, UTF_8)).toList()
                : args;
    }
}
