package squash.launcher.gui.model;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.launcher.console.Subcommand;
import squash.launcher.system.Jvm;
import squash.launcher.system.TilingDesktop;

/**
 * A command for the launcher to start.
 *
 * @param passphrase empty for none. It goes by the environment, since anyone on the machine can read arguments.
 */
public record ChildCommand(String title, Kind kind, List<String> args, String passphrase) {

    /** What it is. */
    public enum Kind {
        GAME_IN_A_WINDOW,
        GAME,
        RECORDING,
        REPLAY,
        TOOL;

        /** Closing the launcher stops the others without asking. */
        public boolean isWorthAsking() {
            return isGame() || this == RECORDING;
        }

        boolean showsTheGame() {
            return this == GAME_IN_A_WINDOW || this == REPLAY;
        }

        boolean isGame() {
            return this == GAME_IN_A_WINDOW || this == GAME;
        }
    }

    public ChildCommand {
        args = List.copyOf(args);
    }

    static ChildCommand of(String title, Kind kind, String... args) {
        return new ChildCommand(title, kind, List.of(args), "");
    }

    ChildCommand with(String... more) {
        return with(List.of(more));
    }

    ChildCommand with(List<String> more) {
        return new ChildCommand(
                title, kind, Stream.concat(args.stream(), more.stream()).toList(), passphrase);
    }

    public ChildCommand withPassphrase(String given) {
        return new ChildCommand(title, kind, args, given);
    }

    /** Whether the user plays in it, on a court that others can join. */
    public boolean takesARacket() {
        return kind == Kind.GAME_IN_A_WINDOW && args.get(0).startsWith("play");
    }

    public ProcessBuilder process() {
        var process = Jvm.tethered(args, kind.showsTheGame());
        if (kind.isGame()) {
            process.command().add(1, "-D" + Jvm.LAUNCHED + "=true");
        }
        TilingDesktop.handOn(process);
        process.environment().remove(Subcommand.PASSPHRASE_VARIABLE);
        if (!passphrase.isEmpty()) {
            process.environment().put(Subcommand.PASSPHRASE_VARIABLE, passphrase);
        }
        return process;
    }

    /** To paste into a POSIX shell, or into Windows' cmd or PowerShell. */
    public String commandLine(boolean windows) {
        return args.stream().map(arg -> quoted(arg, windows)).collect(Collectors.joining(" ", "squash ", ""));
    }

    private static String quoted(String arg, boolean windows) {
        if (arg.matches("[\\w.:=/-]+")) {
            return arg;
        }
        int value = arg.matches("--[a-z]+=.*") ? arg.indexOf('=') + 1 : 0;
        String text = arg.substring(value);
        if (windows) {
            // No one way to escape these works in both of its shells.
            return '"' + arg.replaceAll("[\"%!$`\\\\\\u201C-\\u201E]", "_") + '"';
        }
        return arg.substring(0, value)
                + (text.matches("[\\p{L}\\p{N} '.,()-]*") ? '"' + text + '"' : "'" + text.replace("'", "'\\''") + "'");
    }
}
