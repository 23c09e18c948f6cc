package squash.launcher.gui.model;

import java.util.function.Consumer;
import java.util.function.Function;
import squash.net.protocol.Datagram;
import squash.net.protocol.Observer;
import squash.net.protocol.Program;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.Query;

/** A directory of courts that also gives the keyring what private courts have sealed. */
public final class PrivateCourtWatcher implements Program {
    private final LobbyWatcher directory;
    private byte[] arriving = new byte[0];

    /** {@code directory} makes the directory, which must tell the observer that it is given. */
    public PrivateCourtWatcher(
            Keyring keyring, Consumer<String> complaints, Function<Observer, LobbyWatcher> directory) {
        this.directory = directory.apply(new Observer() {
            @Override
            public void note(String line) {
                complaints.accept(line);
            }

            @Override
            public void heard(Packet packet, Address from) {
                if (packet.header().sealed() && !(packet.message() instanceof Query)) {
                    keyring.heard(packet.header().court(), arriving.clone());
                }
            }
        });
    }

    @Override
    public void hear(Datagram datagram, double now) {
        arriving = datagram.bytes();
        directory.hear(datagram, now);
    }

    @Override
    public void wake(double now) {
        directory.wake(now);
    }

    @Override
    public double deadline() {
        return directory.deadline();
    }

    @Override
    public void quit(double now) {
        directory.quit(now);
    }

    @Override
    public boolean isDone() {
        return directory.isDone();
    }
}
