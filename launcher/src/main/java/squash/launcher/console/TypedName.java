package squash.launcher.console;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.Failure;
import squash.sim.court.Names;

/** Takes names from the command line, and says so when one is cut. */
public final class TypedName {
    private TypedName() {}

    /** A player's or a ball's name as it will be shown, or the usual one if none is given. */
    public static String of(@Nullable String given, String usual, Terminal terminal) {
        return within(Names.MAX_BYTES, Objects.requireNonNullElse(given, usual), terminal);
    }

    /** The same for the user, who is usually named after their login. */
    public static String ofUser(@Nullable String given, Terminal terminal) {
        return of(given, Defaults.login(), terminal);
    }

    /** The same for a court or a tournament. */
    public static String title(@Nullable String given, String usual, Terminal terminal) {
        return within(Names.MAX_TITLE_BYTES, Objects.requireNonNullElse(given, usual), terminal);
    }

    /** The court or the tournament that the user looks for, if any. */
    public static @Nullable String sought(@Nullable String given, Terminal terminal) {
        return given == null ? null : title(given, given, terminal);
    }

    private static String within(int maxBytes, String typed, Terminal terminal) {
        String name = Names.tidy(typed, maxBytes);
        if (name.isEmpty()) {
            throw Failure.ofUsage("a name cannot be empty. Leave the option out to get the usual one.");
        }
        if (Names.isCut(typed, maxBytes)) {
            terminal.note("the name \"" + typed + "\" has more than " + maxBytes + " bytes, so it is cut to \"" + name
                    + "\".");
        }
        return name;
    }
}
