package squash.net.lan;

import java.util.ArrayList;
import java.util.List;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/**
 * What one socket hears: a group on some interfaces, or with no interface broadcasts.
 *
 * @param via the interface's name, or empty if it could be one of several
 */
public record SocketRole(Subscription subscription, List<Nic> nics, String via) {
    private static final int ALL_BROADCASTS = 0xFFFFFFFF;

    public static SocketRole ofAddress(Address to, String via) {
        return new SocketRole(Subscription.of(to), List.of(), via);
    }

    public static SocketRole ofAllBroadcasts(int port) {
        return ofAddress(new Address(ALL_BROADCASTS, port), "");
    }

    /**
     * A socket for each interface, so that a datagram's is known. But Linux gives an IPv6 socket its group from every
     * interface, unless the group's scope ties it to one, so there one socket joins on them all.
     */
    static List<SocketRole> ofGroup(Subscription subscription, List<Nic> all) {
        Ip group = subscription.group().host();
        List<Nic> nics = all.stream().filter(nic -> nic.reaches(group)).toList();
        if (group.isV6() && !group.isLinkScoped() && !nics.isEmpty()) {
            return List.of(on(nics, subscription));
        }
        return nics.stream().map(nic -> on(List.of(nic), subscription)).toList();
    }

    private static SocketRole on(List<Nic> nics, Subscription subscription) {
        return new SocketRole(subscription, nics, nics.size() == 1 ? nics.get(0).name() : "");
    }

    /**
     * Equal for roles that one socket can serve. Only its index tells an interface that has been made anew from the old
     * one. A record's own equality would cost each command's start a hundred classes.
     */
    List<Object> key() {
        var key = new ArrayList<Object>(List.of(to(), String.valueOf(subscription.source()), via));
        nics.forEach(nic -> key.add(List.of(nic.ip(), nic.device().getIndex())));
        return key;
    }

    public Address to() {
        return subscription.group();
    }

    public boolean hearsAllBroadcasts() {
        return to().host().v4() == ALL_BROADCASTS;
    }
}
