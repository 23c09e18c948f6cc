package squash.launcher.sniffer;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import squash.launcher.system.Failure;
import squash.net.lan.LanFailure;
import squash.net.lan.Nic;

/** Groups and interfaces as users type them. */
final class NetworkArguments {
    private static final Pattern DOTTED = Pattern.compile("(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})");

    private NetworkArguments() {}

    /** Lists the interfaces for an {@code InterfaceWatch}. One that the user named must be there at the start. */
    static Supplier<List<Nic>> nics(List<String> named) {
        try {
            Nic.require(named);
        } catch (LanFailure missing) {
            throw Failure.of(String.valueOf(missing.getMessage()));
        }
        return () -> Nic.find(named);
    }

    /** An IPv4 multicast group, in dotted form. */
    static int group(String typed) {
        Matcher parts = DOTTED.matcher(typed.strip());
        boolean valid = parts.matches();
        int ip = 0;
        for (int part = 1; valid && part <= 4; part++) {
            int octet = Integer.parseInt(parts.group(part));
            valid = octet <= 0xFF;
            ip = ip << 8 | octet;
        }
        if (!valid || ip >>> 28 != 0xE) {
            throw Failure.ofUsage("--group takes an IPv4 multicast address, from 224.0.0.0 to 239.255.255.255, not \""
                    + typed + "\". mDNS is --group 224.0.0.251 --port 5353.");
        }
        return ip;
    }
}
