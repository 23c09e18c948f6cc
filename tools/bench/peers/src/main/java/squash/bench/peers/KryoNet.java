package squash.bench.peers;

import com.esotericsoftware.kryonet.Client;
import com.esotericsoftware.kryonet.Connection;
import com.esotericsoftware.kryonet.Listener;
import com.esotericsoftware.kryonet.Server;
import com.esotericsoftware.minlog.Log;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.sim.interference.Finding;

/** A server that relays each update to every other client, over UDP. */
final class KryoNet implements Peer {
    private static final int PATIENCE_MILLIS = 10_000;

    private final int port;
    private @Nullable Server server;
    private @Nullable Client client;

    KryoNet(int court) {
        port = 21_000 + court;
        Log.WARN();
    }

    @Override
    public void host() throws IOException {
        var relay = new Server();
        relay.getKryo().register(byte[].class);
        relay.addListener(new Listener() {
            @Override
            public void received(Connection from, Object message) {
                if (message instanceof byte[]) {
                    relay.sendToAllExceptUDP(from.getID(), message);
                }
            }
        });
        relay.bind(port, port);
        relay.start();
        server = relay;
    }

    @Override
    public void join(Consumer<byte[]> listener, Runnable onTakeover) throws IOException {
        Client joining = client();
        joining.addListener(new Listener() {
            @Override
            public void received(Connection from, Object message) {
                if (message instanceof byte[] update) {
                    listener.accept(update);
                }
            }
        });
        joining.start();
        joining.connect(PATIENCE_MILLIS, joining.discoverHost(port, PATIENCE_MILLIS), port, port);
    }

    @Override
    public void send(byte[] update) {
        if (server != null) {
            server.sendToAllUDP(update);
        } else {
            client().sendUDP(update);
        }
    }

    @Override
    public void find(Finding finding) {
        finding.found(Objects.requireNonNull(client().discoverHost(port, PATIENCE_MILLIS), "no server answered"));
    }

    private Client client() {
        if (client == null) {
            client = new Client();
            client.getKryo().register(byte[].class);
        }
        return client;
    }
}
