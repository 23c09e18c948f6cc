package squash.launcher;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import squash.launcher.console.DashedValues;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.launcher.console.UsageErrors;
import squash.launcher.gui.LauncherCommand;
import squash.launcher.play.BallCommand;
import squash.launcher.play.BotCommand;
import squash.launcher.play.DemoCommand;
import squash.launcher.play.PlayCommand;
import squash.launcher.play.PlayerCommand;
import squash.launcher.play.PractiseCommand;
import squash.launcher.play.TerrainCommand;
import squash.launcher.play.WatchCommand;
import squash.launcher.results.ReplayCommand;
import squash.launcher.results.ReportCommand;
import squash.launcher.results.ResultsCommand;
import squash.launcher.sniffer.DoctorCommand;
import squash.launcher.sniffer.ProbeCommand;
import squash.launcher.sniffer.SniffCommand;
import squash.launcher.system.Failure;
import squash.launcher.system.Jvm;
import squash.launcher.tournament.BoardCommand;
import squash.launcher.tournament.TournamentCommand;
import squash.net.lan.LanFailure;

/** Finds the command that a line names, and runs it. Only that command's model is built, which saves start-up time. */
@Command(
        name = "squash",
        mixinStandardHelpOptions = true,
        usageHelpWidth = 100,
        customSynopsis = "squash [COMMAND] [OPTIONS]",
        description = "3D squash on a LAN, with no server and nothing to set up. With no command, opens the launcher.",
        optionListHeading = "%n",
        commandListHeading = "%nCommands:%n",
        footer = "%n`squash COMMAND --help` lists a command's options.")
public final class Commands {
    /** In the order of the help. */
    private static final List<Class<? extends Subcommand>> ALL = List.of(
            LauncherCommand.class,
            PlayCommand.class,
            PractiseCommand.class,
            DemoCommand.class,
            TerrainCommand.class,
            BallCommand.class,
            PlayerCommand.class,
            BotCommand.class,
            WatchCommand.class,
            ListCommand.class,
            TournamentCommand.class,
            BoardCommand.class,
            CaveCommand.class,
            SniffCommand.class,
            ReplayCommand.class,
            ReportCommand.class,
            ResultsCommand.class,
            DoctorCommand.class,
            ProbeCommand.class,
            CompletionCommand.class);

    private static final Set<String> HELP = Set.of("help", "-h", "--help", "-help", "-?", "/?");
    private static final Set<String> VERSION = Set.of("version", "-V", "--version", "-version");

    private Commands() {}

    /** Returns the exit status. Whatever goes wrong is told in plain words. */
    public static int run(List<String> args, Terminal terminal) {
        return run(args, terminal, false);
    }

    /** Another JVM can inherit only the process's own streams, so with any other terminal the command runs here. */
    static int run(List<String> args, Terminal terminal, boolean mayRelaunch) {
        int status = attempt(args, terminal, mayRelaunch);
        return terminal.finish() ? status : 1;
    }

    private static int attempt(List<String> args, Terminal terminal, boolean mayRelaunch) {
        try {
            return dispatch(args, terminal, mayRelaunch);
        } catch (Failure failure) {
            terminal.note(String.valueOf(failure.getMessage()));
            return failure.status();
        } catch (LanFailure failure) {
            terminal.note(String.valueOf(failure.getMessage()));
            return 1;
        } catch (RuntimeException | Error bug) {
            String place = Stream.of(bug.getStackTrace())
                    .findFirst()
                    .map(frame -> " at " + frame)
                    .orElse("");
            terminal.note("this is a fault in the game, please report it: " + bug + place);
            return 1;
        }
    }

    /** The whole tree, for the overview and for completion. */
    static CommandLine tree() {
        var tree = new CommandLine(new Commands());
        ALL.forEach(tree::addSubcommand);
        return tree;
    }

    private static int dispatch(List<String> args, Terminal terminal, boolean mayRelaunch) {
        String first = args.isEmpty() ? "launcher" : args.get(0);
        if (VERSION.contains(first)) {
            String version = Main.class.getPackage().getImplementationVersion();
            terminal.print("LAN Squash " + Objects.requireNonNullElse(version, "(unpackaged)"));
            return 0;
        }
        if (HELP.contains(first)) {
            printHelp(args.size() == 1 ? tree() : parserOf(args.get(1)), terminal);
            return 0;
        }
        // Options may come before the command, and with no command they are the launcher's.
        String name = first.startsWith("-")
                ? args.stream()
                        .filter(arg -> named(arg).isPresent())
                        .findFirst()
                        .orElse("launcher")
                : first;
        var options = new ArrayList<>(args);
        options.remove(name);
        var parser = parsed(name, options);
        Subcommand command = parser.getCommand();
        if (command.wantsHelp()) {
            printHelp(parser, terminal);
        } else if (mayRelaunch && command.showsTheGame() && Jvm.isUnfitForTheGame()) {
            // The child has no keyboard, so it gets the passphrase by its environment.
            return Jvm.relaunch(
                    args,
                    command.passphrase()
                            .map(text -> Map.of(Subcommand.PASSPHRASE_VARIABLE, text))
                            .orElse(Map.of()),
                    terminal.lifetime());
        } else {
            if (command.isLive()) {
                terminal.queueFor(command);
            }
            command.start(terminal);
        }
        return 0;
    }

    static CommandLine parsed(String name, List<String> options) {
        var parser = parserOf(name);
        try {
            DashedValues.parse(parser, options);
            return parser;
        } catch (ParameterException wrong) {
            throw UsageErrors.of(wrong);
        }
    }

    private static void printHelp(CommandLine parser, Terminal terminal) {
        terminal.printAsIs(parser.getUsageMessage().stripTrailing());
    }

    private static CommandLine parserOf(String name) {
        var command = named(name)
                .orElseThrow(() -> UsageErrors.unknown(
                        "command",
                        name,
                        ALL.stream().map(Commands::nameOf).toList(),
                        "`squash --help` lists them all."));
        return new CommandLine(command)
                .setCommandName("squash " + nameOf(command))
                .setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    private static Optional<Class<? extends Subcommand>> named(String name) {
        return ALL.stream()
                .filter(command -> nameOf(command).equalsIgnoreCase(name))
                .findFirst();
    }

    /** {@code PlayCommand} is {@code play}. Reading every command's annotation instead would slow each start. */
    private static String nameOf(Class<? extends Subcommand> command) {
        return command.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT);
    }
}
