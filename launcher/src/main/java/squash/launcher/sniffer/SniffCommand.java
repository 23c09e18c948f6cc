package squash.launcher.sniffer;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import squash.launcher.console.Range;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.launcher.console.TypedName;
import squash.launcher.system.CaptureFile;
import squash.launcher.system.Failure;
import squash.launcher.system.OutputFile;
import squash.net.lan.Addresses;
import squash.net.lan.Subscription;
import squash.net.sniffer.analysis.Authenticator;
import squash.net.sniffer.analysis.CaptureScope;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.LossCheck;
import squash.net.sniffer.analysis.PacketFilter;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.analysis.WiresharkDissector;
import squash.net.sniffer.live.GroupName;
import squash.net.wire.message.Address.Ip;
import squash.sim.court.Names;

/** Decodes, counts and records the traffic. It never sends. */
@Command(name = "sniff", description = "Decode the traffic, live or from a capture. It needs no privileges.")
public final class SniffCommand extends Subcommand {

    @Option(names = "--court", paramLabel = "NAME", description = "Only this court, by name or id. Repeatable.")
    private List<String> courts = new ArrayList<>();

    @Option(
            names = "--sender",
            paramLabel = "WHO",
            description = "Only this name, colour, role, id or address. Repeatable.")
    private List<String> senders = new ArrayList<>();

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            split = ",",
            hideParamSyntax = true,
            completionCandidates = Types.class,
            description = "Only these: ${COMPLETION-CANDIDATES}.")
    private List<String> types = new ArrayList<>();

    @Option(
            names = {"-c", "--count"},
            paramLabel = "N",
            description = "Quit after this many packets.")
    private @Nullable String count;

    @Option(
            names = {"-v", "--fields"},
            description = "Show every field of each packet.")
    private boolean fields;

    @Option(
            names = {"-x", "--hex"},
            description = "Show each packet's bytes.")
    private boolean hex;

    @Option(names = "--stats", description = "Show senders and streams instead of packets: rates, loss, jitter, stops.")
    private boolean stats;

    @Option(
            names = "--max-loss",
            paramLabel = "PERCENT",
            description = "End with status 1 if any stream lost more than this, or if none was heard.")
    private @Nullable String maxLoss;

    @Option(names = "--verify", description = "Check the game's signatures, and mark each forgery.")
    private boolean verify;

    @Option(names = "--gui", description = "Open a window.")
    private boolean gui;

    @Option(
            names = "--group",
            paramLabel = "GROUP",
            split = ",",
            hideParamSyntax = true,
            description =
                    "Watch this instead of the game: ADDRESS, ADDRESS:PORT, [IPV6]:PORT, SOURCE@ADDRESS:PORT, mdns,"
                            + " ssdp, sap or game. Repeatable, up to 256.")
    private List<String> groups = new ArrayList<>();

    @Option(
            names = {"-w", "--write"},
            paramLabel = "FILE",
            description = "Record as pcap; - is standard output.")
    private @Nullable String write;

    @Option(names = "--force", description = OutputFile.FORCE)
    private boolean force;

    @Option(
            names = {"-r", "--read"},
            paramLabel = "FILE",
            description = "Decode pcap or pcapng; - is standard input.")
    private @Nullable String read;

    @Option(names = "--wireshark", description = "Print the game's dissector for Wireshark, in Lua, and quit.")
    private boolean wireshark;

    @Override
    public boolean isLive() {
        return read == null && !wireshark;
    }

    @Override
    protected boolean readsStandardInput() {
        return "-".equals(read);
    }

    @Override
    protected void run(Terminal terminal) {
        if (wireshark) {
            ignoreAllBut("the dissector is always the same", "--wireshark");
            terminal.printAsIs(WiresharkDissector.lua());
            return;
        }
        long limit = count == null ? Long.MAX_VALUE : new Range("--count", 1, Integer.MAX_VALUE).parse(count);
        List<GroupName> named = GroupOption.parse(groups, read == null ? port() : givenPort());
        PacketFilter filter = new PacketFilter(
                courts.stream()
                        .map(court -> TypedName.title(court, court, terminal))
                        .toList(),
                senders(terminal),
                types());
        CaptureFile input = read == null ? null : new CaptureFile(read);
        CaptureFile output = write == null ? null : new CaptureFile(write, force);
        check(input, output);
        BigDecimal maxPercent = maxLoss == null ? null : percent(maxLoss);
        noteUnused();
        SniffView view = gui ? WindowView.first(terminal, passphrase(), verify) : view(terminal, input, output, named);
        var run = new SniffRun(terminal, view, filter, new Authenticator(courtPassphrase(), verify), limit, output);
        Statistics summary = input == null
                ? run.listen(named.isEmpty() ? List.of(GroupName.game(port())) : named, port(), interfaces())
                : run.read(input, new CaptureScope(named, givenPort(), port()));
        if (gui) {
            terminal.lifetime().await();
        } else if (maxPercent != null) {
            tell(LossCheck.of(summary, maxPercent), terminal);
        }
    }

    private static BigDecimal percent(String typed) {
        String number = typed.strip().replace(',', '.').replaceFirst("%$", "");
        if (!number.matches("\\d{1,3}(\\.\\d{1,9})?|\\.\\d{1,9}") || Double.parseDouble(number) > 100) {
            throw Failure.ofUsage("--max-loss must be a percentage from 0 to 100, such as 0.5, not \"" + typed + "\".");
        }
        return new BigDecimal(number);
    }

    private static void tell(LossCheck check, Terminal terminal) {
        check.doubts().forEach(terminal::note);
        List<String> failures = check.failures();
        if (!failures.isEmpty()) {
            failures.subList(0, failures.size() - 1).forEach(terminal::note);
            throw Failure.of(failures.get(failures.size() - 1));
        }
    }

    /** A capture is read on every port, unless one is given. */
    private int givenPort() {
        return isGiven("--port") || isGiven("--group-id") ? port() : Subscription.ANY_PORT;
    }

    private void noteUnused() {
        if (read != null) {
            ignore("the whole capture is read", "--interface");
        }
        if (write == null) {
            ignore("only --write writes a file", "--force");
        }

        if (gui) {
            ignore("the window shows all of that", "--stats", "--fields", "--hex");
        } else if (stats || "-".equals(write)) {
            ignore("no packet is printed", "--fields", "--hex");
        }
    }

    /** An address or a terrain's name may be longer than a player's, and IPv6 has several spellings of each address. */
    private List<String> senders(Terminal terminal) {
        return senders.stream()
                .map(String::strip)
                .flatMap(typed -> {
                    Ip ip = Addresses.parse(typed);
                    if (ip != null || (typed.startsWith("[") && typed.contains("]:"))) {
                        return Stream.of(Objects.toString(ip, typed));
                    }
                    return Stream.of(TypedName.title(typed, typed, terminal), Names.tidy(typed))
                            .distinct();
                })
                .toList();
    }

    private List<String> types() {
        List<String> wanted = types.stream()
                .map(type -> type.strip().toLowerCase(Locale.ROOT))
                .toList();
        for (String type : wanted) {
            if (!Dissection.KINDS.contains(type)) {
                throw Failure.ofUsage(
                        "no type \"" + type + "\". The types are " + String.join(", ", Dissection.KINDS) + ".");
            }
        }
        return wanted;
    }

    private void check(@Nullable CaptureFile input, @Nullable CaptureFile output) {
        Failure.refuseIf(gui && json(), "--gui shows a window and --json prints lines. Keep one.");
        Failure.refuseIf(
                gui && maxLoss != null, "--gui shows a window and --max-loss is a check for a script. Keep one.");
        if (input != null && output != null && input.isSameAs(output)) {
            throw Failure.ofUsage(
                    "--write would destroy " + input.label() + ", which --read names too. Write to another file.");
        }
        Failure.refuseIf(
                output != null && output.isStream() && (json() || stats),
                "--write - takes standard output, so it cannot go with --json or --stats. Write to a file.");
    }

    private SniffView view(
            Terminal terminal, @Nullable CaptureFile input, @Nullable CaptureFile output, List<GroupName> named) {
        boolean live = input == null || !input.isRegular();
        if (output != null && output.isStream()) {
            return new SniffView() {};
        } else if (stats) {
            return new StatsOutput(terminal, AnsiStyle.forStandardOutput(), json(), live);
        }
        boolean foreign = !named.stream().allMatch(GroupName::isGame);
        PacketText.Dump dump = hex ? PacketText.Dump.ALL : foreign ? PacketText.Dump.UNDECODED : PacketText.Dump.NONE;
        var text = new PacketText(AnsiStyle.forStandardOutput(), fields, dump);
        return json()
                ? new PacketLines(
                        terminal,
                        (packet, line) ->
                                line.add(PacketJson.of(packet, hex || foreign).toString()),
                        null,
                        live)
                : new PacketLines(terminal, text::write, PacketText.heading(), live);
    }

    /** For the help and for completion. */
    static final class Types extends ArrayList<String> {
        Types() {
            super(Dissection.KINDS);
        }
    }
}
