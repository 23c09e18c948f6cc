package squash.bench.peers;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jgroups.JChannel;
import org.jgroups.Message;
import org.jgroups.Receiver;
import org.jgroups.View;
import org.jspecify.annotations.Nullable;
import squash.sim.interference.Finding;

/** A cluster on the default UDP stack, whose coordinator is the host. */
final class JGroups implements Peer {
    private static final String CLUSTER = "court";
    private static final Logger LOG = Logger.getLogger("org.jgroups");

    private @Nullable JChannel channel;

    JGroups(int court) {
        LOG.setLevel(Level.SEVERE);
        System.setProperty("java.net.preferIPv4Stack", "true");
        System.setProperty("jgroups.udp.mcast_port", Integer.toString(22_000 + court));
    }

    @Override
    public void host() throws Exception {
        channel = new JChannel().connect(CLUSTER);
    }

    @Override
    public void join(Consumer<byte[]> listener, Runnable onTakeover) throws Exception {
        JChannel joining = new JChannel().setDiscardOwnMessages(true);
        joining.setReceiver(new Receiver() {
            @Override
            public void receive(Message message) {
                int start = message.getOffset();
                listener.accept(Arrays.copyOfRange(message.getArray(), start, start + message.getLength()));
            }

            @Override
            public void viewAccepted(View view) {
                if (view.getCoord().equals(joining.getAddress())) {
                    onTakeover.run();
                }
            }
        });
        channel = joining.connect(CLUSTER);
    }

    @Override
    public void send(byte[] update) throws Exception {
        Objects.requireNonNull(channel).send(null, update);
    }

    /** JGroups has no search apart from joining. */
    @Override
    public void find(Finding finding) throws Exception {
        try (var joining = new JChannel()) {
            View view = joining.connect(CLUSTER).getView();
            if (view.size() < 2) {
                throw new IllegalStateException("no coordinator answered");
            }
            finding.found(view.getCoord());
        }
    }
}
