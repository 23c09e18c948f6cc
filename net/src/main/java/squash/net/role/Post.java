package squash.net.role;

import java.util.Set;
import squash.net.wire.Address;

/** How a program reaches the network. Nothing here fails: a datagram that cannot be sent is lost. */
public interface Post {
    /** Sends nothing, as befits a replay. */
    Post NOWHERE = new Post() {
        @Override
        public void multicast(int group, byte[] datagram) {}

        @Override
        public void multicastOnThisMachine(int group, byte[] datagram) {}

        @Override
        public void broadcast(byte[] datagram) {}

        @Override
        public void unicast(Address to, byte[] datagram) {}

        @Override
        public void listen(Set<Integer> groups, boolean asTerrain) {}
    };

    void multicast(int group, byte[] datagram);

    void multicastOnThisMachine(int group, byte[] datagram);

    void broadcast(byte[] datagram);

    void unicast(Address to, byte[] datagram);

    /** From now on, hear just these groups; and a terrain also hears the port for queries by address. */
    void listen(Set<Integer> groups, boolean asTerrain);
}
