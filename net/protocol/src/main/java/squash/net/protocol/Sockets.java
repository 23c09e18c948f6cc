package squash.net.protocol;

import java.util.Set;
import squash.net.wire.message.Address;

/**
 * How a program reaches the network. Nothing here fails: a datagram that cannot be sent is lost, as is one that goes by
 * a way that these sockets lack.
 */
public interface Sockets {
    /** Sends nothing, as befits a replay. */
    Sockets NOWHERE = new Sockets() {};

    default void multicast(int group, byte[] datagram) {}

    default void multicastOnThisMachine(int group, byte[] datagram) {}

    default void broadcast(byte[] datagram) {}

    /** From this process's own port; and from the port for queries too, if the peer's latest unicast came there. */
    default void unicast(Address to, byte[] datagram) {}

    /** In a terrain, from the port for queries by address alone. */
    default void unicastFromQueryPort(Address to, byte[] datagram) {}

    /**
     * Sends one byte, which no program is given, and says whether that machine has refused an earlier knock at this
     * port as closed. It never waits.
     */
    default boolean knock(Address to) {
        return false;
    }

    /** Where this process takes unicast; 0 if nowhere. */
    default int ownPort() {
        return 0;
    }

    /** From now on, hear just these groups; and a terrain also hears the port for queries by address. */
    default void listen(Set<Integer> groups, boolean asTerrain) {}
}
