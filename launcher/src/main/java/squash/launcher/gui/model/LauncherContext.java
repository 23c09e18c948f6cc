package squash.launcher.gui.model;

import java.util.List;
import java.util.function.Supplier;
import squash.launcher.console.Network;
import squash.net.protocol.CourtListing;

/**
 * All that the launcher's window works with.
 *
 * @param saved reads the choices afresh, with what a game has saved since the launcher opened
 */
public record LauncherContext(
        Network network,
        ChildCommands commands,
        Courts courts,
        Tournaments tournaments,
        Keyring keyring,
        AddressSearch search,
        Recordings recordings,
        Supplier<Choices> saved) {

    public Choices choices() {
        return commands.choices();
    }

    /** A court on this machine is heard at an address that is of no use to anyone else. */
    public String hostOf(CourtListing court) {
        String host = court.address().host().toString();
        return host.startsWith("127.")
                ? network.addresses().stream().findFirst().orElse("this machine")
                : host;
    }

    /** What a host can tell a friend whose list stays empty. */
    public String directions() {
        List<String> addresses = network.addresses();
        return addresses.isEmpty() ? "this machine is on no network" : "at " + String.join(" or ", addresses);
    }
}
