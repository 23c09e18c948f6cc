package squash.launcher.sniffer;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import squash.launcher.console.Json;
import squash.launcher.console.Range;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.launcher.system.Failure;
import squash.net.lan.Subscription;
import squash.net.sniffer.decoders.ProbeDatagram;
import squash.net.sniffer.live.GroupName;
import squash.net.sniffer.live.Pacer;
import squash.net.sniffer.live.ProbeSender;
import squash.sim.court.Text;
import squash.sim.game.Words;

/** Sends a stream that any sniffer can measure. */
@Command(
        name = "probe",
        description = {
            "Send numbered, timed datagrams to a multicast group.",
            "`squash sniff --stats --group G`, on any number of machines, turns them into loss and jitter."
        })
public final class ProbeCommand extends Subcommand {
    private static final Range RATE = new Range("--rate", 1, 10_000);
    private static final Range SIZE = new Range("--size", ProbeDatagram.MIN_BYTES, 65_507);
    private static final Range TTL = new Range("--ttl", 1, 255);
    private static final Range COUNT = new Range("--count", 1, Integer.MAX_VALUE);

    @Option(
            names = "--group",
            paramLabel = "GROUP",
            split = ",",
            hideParamSyntax = true,
            description =
                    "ADDRESS, ADDRESS:PORT, [IPV6]:PORT, or SOURCE@ADDRESS:PORT to send from that address. Repeatable.")
    private List<String> groups = new ArrayList<>();

    @Option(names = "--rate", paramLabel = "N", description = "Datagrams a second (10), up to 10000 in all.")
    private String rate = "10";

    @Option(names = "--size", paramLabel = "BYTES", description = "Of each one's UDP payload (100).")
    private String size = "100";

    @Option(names = "--ttl", paramLabel = "N", description = "One more than the routers that they may cross (1).")
    private String ttl = "1";

    @Option(
            names = {"-c", "--count"},
            paramLabel = "N",
            description = "Quit after this many.")
    private @Nullable String count;

    @Override
    protected void run(Terminal terminal) {
        int perSecond = RATE.parse(rate);
        int bytes = SIZE.parse(size);
        int hops = TTL.parse(ttl);
        int total = count == null ? 0 : COUNT.parse(count);
        List<Subscription> targets = targets(perSecond);
        ignore("a probe is open to any sniffer", "--passphrase");
        if (targets.stream().noneMatch(target -> target.group().port() == port())) {
            ignore("each group has a port of its own", "--port", "--group-id");
        }
        try (var sender = new ProbeSender(targets, interfaces(), hops)) {
            terminal.note("sending " + Words.count(perSecond, "datagram") + " of " + bytes + " bytes a second to "
                    + sender + ", with TTL " + hops
                    + (total == 0 && durationSeconds().isEmpty() ? ", until you press Ctrl-C." : "."));
            var pacer = new Pacer(perSecond, System.nanoTime());
            long numbered = send(sender, pacer, ByteBuffer.allocateDirect(bytes), total, terminal);
            report(sender, targets.size(), numbered, pacer.micros(System.nanoTime()) / 1e6, terminal);
        }
    }

    private List<Subscription> targets(int perSecond) {
        if (groups.isEmpty()) {
            throw Failure.ofUsage("probe needs a group to send to, such as --group 239.1.2.3:5000.");
        }
        List<GroupName> names = GroupOption.parse(groups, port());
        if (names.size() * perSecond > RATE.most()) {
            throw Failure.ofUsage("--rate " + perSecond + " to each of " + names.size() + " groups is more than "
                    + RATE.most() + " datagrams a second.");
        }
        return names.stream()
                .map(name -> name.subscriptions().get(0))
                .distinct()
                .toList();
    }

    /** Returns how many numbers it has used. */
    private static long send(ProbeSender sender, Pacer pacer, ByteBuffer buffer, int total, Terminal terminal) {
        int run = new SplittableRandom().nextInt();
        Thread thread = Thread.currentThread();
        terminal.lifetime().whenOver(() -> LockSupport.unpark(thread));
        long numbered = 0;
        while (!terminal.lifetime().isOver() && (total == 0 || numbered < total)) {
            long wait = pacer.nanosToWait(System.nanoTime());
            if (wait > 0) {
                LockSupport.parkNanos(wait);
            } else {
                numbered++;
                sender.send(
                        new ProbeDatagram(run, (int) numbered, total, pacer.micros(System.nanoTime())).writeTo(buffer),
                        terminal::note);
            }
        }
        return numbered;
    }

    private void report(ProbeSender sender, int targets, long numbered, double seconds, Terminal terminal) {
        if (json()) {
            terminal.print(new Json()
                    .with("type", "probe")
                    .with("sent", numbered)
                    .with("refused", sender.refused())
                    .with("seconds", seconds));
        } else {
            terminal.print("Sent " + Words.count(numbered, "datagram")
                    + (targets > 1 ? " to each of " + targets + " groups" : "") + " in " + Text.fixed(seconds, 1)
                    + " s."
                    + (sender.refused() == 0
                            ? ""
                            : " This machine refused " + sender.refused() + ", which a sniffer counts as lost."));
        }
        if (numbered > 0 && !sender.hasSentAny()) {
            throw Failure.of("no datagram could be sent. `squash doctor` says why.");
        }
    }
}
