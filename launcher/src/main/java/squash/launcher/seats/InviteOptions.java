package squash.launcher.seats;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import squash.launcher.console.Network;
import squash.launcher.system.Failure;
import squash.net.lan.Nic;
import squash.phone.LanAddress;

/** The options of a command that can invite phones. */
public final class InviteOptions {
    @Option(names = "--invite", order = 41, description = "Show a QR code by which phones join as players.")
    private boolean invite;

    @Option(
            names = "--invite-interface",
            paramLabel = "NAME",
            order = 42,
            description = "The same, at this interface's address (the LAN's).")
    private @Nullable String device;

    /** Whether an invitation is to open at the start. */
    public boolean isWanted() {
        return invite || device != null;
    }

    /** The addresses to choose among, the likeliest first. */
    List<LanAddress> addresses(Network network) {
        return Stream.concat(
                        device == null ? Stream.empty() : LanAddress.among(List.of(device)).stream(),
                        LanAddress.among(network.interfaces()).stream())
                .distinct()
                .toList();
    }

    /** Fails unless the invitation that is wanted has an address. */
    public void check(Network network) {
        if (device != null && LanAddress.among(List.of(device)).isEmpty()) {
            throw Failure.ofUsage(noSuchInterface(device) + ".");
        } else if (invite && addresses(network).isEmpty()) {
            throw Failure.of("cannot invite phones: " + Inviter.NO_NETWORK + ".");
        }
    }

    static String noSuchInterface(String name) {
        return "no interface called \"" + name + "\" has an IPv4 address. This machine has: "
                + Nic.list(List.of()).stream().map(Nic::name).collect(Collectors.joining(", "));
    }
}
