package squash.launcher.sniffer.groups;

import java.util.List;
import java.util.function.Supplier;
import squash.launcher.system.Failure;
import squash.net.lan.LanFailure;
import squash.net.lan.Nic;
import squash.net.sniffer.sockets.Interfaces;

/** Interfaces as users name them, for groups of either family. */
public final class InterfaceNames {
    private InterfaceNames() {}

    /** No names means all of them. One that is named must be up at the start. */
    public static Supplier<List<Nic>> lister(List<String> named) {
        if (!named.isEmpty()) {
            require(named);
        }
        return () -> Interfaces.find(named);
    }

    private static void require(List<String> named) {
        List<String> known;
        try {
            known = Interfaces.find(List.of()).stream().map(Nic::name).toList();
        } catch (LanFailure unlisted) {
            return;
        }
        for (String name : named) {
            if (!known.contains(name)) {
                throw Failure.of("no interface \"" + name + "\" is up with an IP address. These are: "
                        + String.join(", ", known) + ".");
            }
        }
    }
}
