package squash.launcher.sniffer;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import squash.launcher.console.HostNames;
import squash.launcher.console.Range;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.launcher.system.Failure;
import squash.net.lan.Addresses;
import squash.net.lan.Nic;
import squash.net.sniffer.doctor.Diagnosis;
import squash.net.sniffer.doctor.DoctorRun;
import squash.net.sniffer.doctor.DoctorTarget;
import squash.net.sniffer.doctor.Evidence;
import squash.net.sniffer.doctor.GroupDiagnosis;
import squash.net.sniffer.doctor.GroupDoctor;
import squash.net.sniffer.live.GroupName;
import squash.net.wire.Groups;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/** Tests this machine's network, and the way to any other doctor or court. */
@Command(
        name = "doctor",
        description = {
            "Say why two machines cannot see each other, or why a group does not arrive.",
            "Run it on both at once, or on one while the other has a court. Its status is 1 if play is prevented."
        })
public final class DoctorCommand extends Subcommand {
    private static final Range TTL = new Range("--ttl", 1, 255);

    @Parameters(arity = "0..1", paramLabel = "HOST", description = "The other machine, to try by address as well.")
    private @Nullable String host;

    @Option(
            names = "--watch",
            description = "Keep going, with each peer's loss both ways and round trip, every second.")
    private boolean watch;

    @Option(
            names = "--group",
            paramLabel = "GROUP",
            description = "Say whether this group arrives, and if not why, as for `sniff`. With --watch or HOST, an"
                    + " IPv4 address for two doctors to test.")
    private @Nullable String group;

    @Option(names = "--ttl", paramLabel = "N", description = "One more than the routers that multicast may cross (1).")
    private String ttl = "1";

    @Override
    protected void run(Terminal terminal) {
        ignore("the doctor opens no court", "--passphrase");
        try {
            if (group != null && !watch && host == null) {
                ignore("a group is only listened to", "--ttl");
                examine(GroupOption.parse(List.of(group), port()).get(0), terminal);
            } else {
                examineTheLan(terminal);
            }
        } catch (IOException failure) {
            throw Failure.of("cannot use a UDP socket (" + failure.getMessage() + ").");
        }
    }

    private void examineTheLan(Terminal terminal) throws IOException {
        var target = new DoctorTarget(
                port(),
                group == null ? Groups.LOBBY : ipv4(group),
                TTL.parse(ttl),
                host == null ? null : HostNames.ipOf(host));
        var doctor = new DoctorRun(target, Nic.lister(interfaces(), Nic.Family.IPV4), terminal.lifetime()::isOver);
        terminal.note("testing " + new Address(target.group(), target.port())
                + (watch ? ", until you press Ctrl-C." : ", which takes a few seconds."));
        Evidence evidence = doctor.run(
                watch || durationSeconds().isPresent(),
                watch ? new DoctorWatchLog(terminal, json())::report : (peers, nowMicros) -> {});
        Diagnosis diagnosis = Diagnosis.of(evidence);
        if (json()) {
            DoctorJson.of(evidence, diagnosis).forEach(terminal::print);
        } else {
            new DoctorText(AnsiStyle.forStandardOutput())
                    .of(evidence, diagnosis)
                    .forEach(terminal::printAsIs);
        }
        if (diagnosis.preventsPlay()) {
            throw Failure.of("the doctor has found something that prevents play.");
        }
    }

    private void examine(GroupName wanted, Terminal terminal) throws IOException {
        terminal.note("listening to " + wanted + ", which takes a few seconds.");
        GroupDoctor.Findings found = new GroupDoctor(wanted, interfaces(), terminal.lifetime()::isOver)
                .run(durationSeconds()
                        .map(seconds -> (long) (1e6 * Math.min(seconds, Integer.MAX_VALUE)))
                        .orElse(GroupDoctor.USUAL_MICROS));
        var diagnosis = new GroupDiagnosis(found);
        var ansi = AnsiStyle.forStandardOutput();
        if (found.hasArrived()) {
            new StatsOutput(terminal, ansi, json(), false).end(found.arrived());
        }
        if (json()) {
            diagnosis.problems().forEach(problem -> terminal.print(DoctorJson.of(problem)));
        } else {
            diagnosis.arrivals().forEach(sentence -> terminal.printAsIs(ansi.write(AnsiStyle.GREEN, sentence)));
            diagnosis
                    .problems()
                    .forEach(problem -> new DoctorText(ansi).of(problem).forEach(terminal::printAsIs));
        }
        if (!found.hasArrived()) {
            throw Failure.of(wanted + " does not arrive.");
        }
    }

    private static int ipv4(String typed) {
        Ip ip = Addresses.parse(typed.strip());
        if (ip == null || ip.isV6() || !ip.isMulticast()) {
            throw Failure.ofUsage("--group takes an IPv4 multicast address, from 224.0.0.0 to 239.255.255.255, not \""
                    + typed + "\". mDNS is --group 224.0.0.251 --port 5353.");
        }
        return ip.v4();
    }
}
