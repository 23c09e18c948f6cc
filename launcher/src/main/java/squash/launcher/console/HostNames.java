package squash.launcher.console;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import squash.launcher.system.Failure;
import squash.net.lan.Addresses;
import squash.net.wire.message.Address.Ip;
import squash.sim.court.Colour;

/** Finds the machine that a user names. */
public final class HostNames {
    private static final int SECONDS_FOR_DNS = 5;

    private HostNames() {}

    /** The IPv4 address of a host name or a dotted address. */
    public static int ipOf(String typed) {
        String host = typed.strip();
        int ip = host.matches("[\\d.]*") ? dotted(host) : lookedUp(host);
        if (ip == 0 || ip >>> 24 >= 224) {
            throw Failure.ofUsage(host + " is not the address of one machine. Give the one that the terrain shows.");
        }
        return ip;
    }

    /** Java would read "7799" or "192.168.1" as some address too. */
    private static int dotted(String host) {
        Ip ip = Addresses.parse(host);
        if (ip == null) {
            throw notAHost(host);
        }
        return ip.v4();
    }

    private static int lookedUp(String host) {
        if (!host.matches("\\w[\\w.-]{0,252}")) {
            throw notAHost(host);
        }
        return CompletableFuture.supplyAsync(() -> ask(host))
                .completeOnTimeout(Optional.empty(), SECONDS_FOR_DNS, TimeUnit.SECONDS)
                .join()
                .orElseThrow(() -> Failure.of("cannot find a machine called \"" + host + "\". "
                        + (Colour.named(host).isPresent()
                                ? "For the colour, say --colour " + host + "."
                                : "Check the name, or give its IPv4 address.")));
    }

    private static Optional<Integer> ask(String host) {
        try {
            return Stream.of(InetAddress.getAllByName(host))
                    .filter(Inet4Address.class::isInstance)
                    .map(address -> Addresses.of(address).v4())
                    .findFirst();
        } catch (UnknownHostException unknown) {
            return Optional.empty();
        }
    }

    private static Failure notAHost(String host) {
        return Failure.ofUsage('"' + host + "\" is neither a host name nor an IPv4 address, such as 192.168.1.20.");
    }
}
