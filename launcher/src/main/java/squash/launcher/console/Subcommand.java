package squash.launcher.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import squash.launcher.system.Failure;
import squash.launcher.system.Jvm;
import squash.launcher.system.PassphrasePrompt;
import squash.net.wire.Groups;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.message.Address;

/** One of the commands, with the options that all of them take. It fails by throwing a {@link Failure}. */
@Command(
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        optionListHeading = "%n",
        parameterListHeading = "%n")
public abstract class Subcommand {
    public static final String PASSPHRASE_VARIABLE = "SQUASH_PASSPHRASE";

    /** Stands for {@code --passphrase} with no value. Nobody types it. */
    private static final String ASK = "\1ask";

    static final int FIRST_PORT = Groups.DEFAULT_PORT;

    private static final String OWN_PORT = "the port is given too";
    private static final int PORTS_PER_GROUP = 10;
    private static final Range GROUP_ID =
            new Range("--group-id", 0, (Range.PORT.most() - FIRST_PORT) / PORTS_PER_GROUP);

    @Option(names = "--port", paramLabel = "N", order = 90, description = "The UDP port (9000 + 10 x the group id).")
    private @Nullable String port;

    @Option(names = "--group-id", paramLabel = "N", order = 91, description = "Keeps groups on one LAN apart (0).")
    private String groupId = "0";

    @Option(
            names = "--interface",
            paramLabel = "NAME",
            order = 92,
            split = ",",
            hideParamSyntax = true,
            defaultValue = "${env:SQUASH_INTERFACE}",
            description = "Use only this network interface. Repeatable; also SQUASH_INTERFACE.")
    private List<String> interfaces = new ArrayList<>();

    @Option(
            names = "--passphrase",
            paramLabel = "TEXT",
            arity = "0..1",
            fallbackValue = ASK,
            order = 93,
            description = "For a private court. With no value it asks; also " + PASSPHRASE_VARIABLE + ".")
    private @Nullable String passphrase;

    @Option(names = "--json", order = 94, description = "Print JSON, one object a line.")
    private boolean json;

    @Option(names = "--duration", paramLabel = "SECONDS", order = 95, description = "Quit that long after starting.")
    private @Nullable Double durationSeconds;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Show this help.")
    private boolean help;

    @Spec
    private @Nullable CommandSpec spec;

    private Consumer<String> notes = line -> {};

    /** Does the work, and returns when it is done or the terminal's lifetime is over. */
    protected abstract void run(Terminal terminal);

    /** Whether, with these options, it opens the game's window. Some systems need another process for that. */
    public boolean showsTheGame() {
        return false;
    }

    /** Whether, with these options, it follows a network, which cannot wait for whoever reads the output. */
    public boolean isLive() {
        return true;
    }

    public final boolean wantsHelp() {
        return help;
    }

    /** Checks the common options, then runs. */
    public final void start(Terminal terminal) {
        port();
        passphrase();
        if (durationSeconds != null) {
            Failure.refuseIf(
                    !(durationSeconds > 0), "--duration must be more than 0 seconds, not " + durationSeconds + ".");
            terminal.lifetime().limitTo(durationSeconds);
        }

        notes = terminal::note;
        noteOverruled();
        run(terminal);
    }

    /** Whether the command line has this option. A variable of the environment does not count. */
    protected final boolean isGiven(String option) {
        return parsed().hasMatchedOption(option);
    }

    /** Names any of these options that were given, so that none is ignored without a word. */
    protected final void ignore(String why, String... options) {
        List<String> given = Stream.of(options).filter(this::isGiven).toList();
        if (!given.isEmpty()) {
            notes.accept("ignoring " + String.join(" and ", given) + ": " + why + ".");
        }
    }

    /** The same for the options of the network, and any more. */
    protected final void ignoreTheNetwork(String why, String... more) {
        ignore(
                why,
                Stream.concat(Stream.of("--port", "--group-id", "--interface"), Stream.of(more))
                        .toArray(String[]::new));
    }

    /** The same for all options but these. */
    protected final void ignoreAllBut(String why, String... used) {
        ignore(
                why,
                parsed().matchedOptionsSet().stream()
                        .map(OptionSpec::longestName)
                        .filter(option -> !List.of(used).contains(option))
                        .toArray(String[]::new));
    }

    private void noteOverruled() {
        if (port != null) {
            ignore(OWN_PORT, "--group-id");
        }
        for (OptionSpec option : parsed().matchedOptionsSet()) {
            if (!option.isMultiValue()
                    && Set.copyOf(option.originalStringValues()).size() > 1) {
                notes.accept(option.longestName() + " is given more than once, and the last counts.");
            }
        }
    }

    private ParseResult parsed() {
        return Objects.requireNonNull(spec).commandLine().getParseResult();
    }

    protected final int port() {
        int ofGroup = FIRST_PORT + PORTS_PER_GROUP * GROUP_ID.parse(groupId);
        return port == null ? ofGroup : Range.PORT.parse(port);
    }

    /** Takes the port from a plain argument. */
    protected final void usePort(String argument) {
        if (port != null && port() != Range.PORT.parse(argument)) {
            throw Failure.ofUsage("the port is given twice, as " + port + " and " + argument + ". Keep one.");
        }
        if (port == null) {
            ignore(OWN_PORT, "--group-id");
        }
        port = argument;
    }

    /** Where the terrain of a machine takes queries by address. The machine may come with the port: HOST:PORT. */
    protected final @Nullable Address terrainAt(@Nullable String machine) {
        if (machine == null) {
            return null;
        }
        String[] parts = machine.split(":", -1);
        if (parts.length == 2) {
            usePort(parts[1]);
        }
        return new Address(HostNames.ipOf(parts.length == 2 ? parts[0] : machine), port() + 1);
    }

    protected Network network() {
        return new Network(port(), interfaces());
    }

    /** Empty for all of them. */
    protected final List<String> interfaces() {
        return interfaces.stream()
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    /**
     * Asks for it the first time, if it is to be asked for. An empty one would open to all what was meant to be
     * private.
     */
    public final Optional<String> passphrase() {
        if (ASK.equals(passphrase) && Jvm.isTethered()) {
            passphrase = Objects.requireNonNullElse(System.getenv(PASSPHRASE_VARIABLE), "");
        } else if (ASK.equals(passphrase)) {
            if (readsStandardInput()) {
                throw Failure.ofUsage("cannot ask for the passphrase, since standard input is the capture. Put it in "
                        + PASSPHRASE_VARIABLE + ".");
            }
            passphrase = PassphrasePrompt.ask(PASSPHRASE_VARIABLE);
        }
        String given = passphrase != null ? passphrase : System.getenv(PASSPHRASE_VARIABLE);
        if (given != null && given.isBlank()) {
            throw Failure.ofUsage(
                    passphrase != null
                            ? "the passphrase is empty. Give one, or leave out --passphrase for an open court."
                            : PASSPHRASE_VARIABLE
                                    + " is empty. Give it a passphrase, or unset it for a court that is open to all.");
        }
        return Optional.ofNullable(given);
    }

    /** The same, ready to make keys. */
    protected final @Nullable Passphrase courtPassphrase() {
        return passphrase().map(Credentials::passphrase).orElse(null);
    }

    protected boolean readsStandardInput() {
        return false;
    }

    protected final boolean json() {
        return json;
    }

    protected final Optional<Double> durationSeconds() {
        return Optional.ofNullable(durationSeconds);
    }
}
