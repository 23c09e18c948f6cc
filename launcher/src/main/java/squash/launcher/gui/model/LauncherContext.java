package squash.launcher.gui.model;

import java.util.List;
import squash.launcher.console.Network;
import squash.net.protocol.CourtListing;
import squash.view.settings.Settings;

/** All that the launcher's window works with. */
public record LauncherContext(Network network, ChildCommands commands, LobbySearch search) {
    public Courts courts() {
        return search.courts;
    }

    public Tournaments tournaments() {
        return search.tournaments;
    }

    public Keyring keyring() {
        return search.keyring;
    }

    /** The choices afresh, with what a game has saved since the launcher opened. */
    public Choices saved() {
        return new Choices(Settings.load(line -> {}));
    }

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
