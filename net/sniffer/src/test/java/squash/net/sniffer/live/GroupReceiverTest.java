package squash.net.sniffer.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import squash.net.lan.Addresses;
import squash.net.lan.Nic;
import squash.net.lan.Subscription;
import squash.net.sniffer.capture.Udp;
import squash.net.wire.Groups;
import squash.net.wire.message.Address;

/** On loopback. Bound to the wildcard address, Linux's sockets each get every broadcast, as those of Windows do. */
@EnabledOnOs(OS.LINUX)
@Timeout(60)
class GroupReceiverTest {
    private static final int LOOPBACK_BROADCAST = 0x7FFFFFFF;

    private final Nic loopback = Nic.list(List.of("lo")).get(0);

    @Test
    void aBroadcastIsShownOnceBesideTheSameBytesByMulticast() throws IOException {
        var nics = List.of(
                new Nic("lo", loopback.device(), List.of(new Nic.Subnet(loopback.ip(), 8, LOOPBACK_BROADCAST))));
        var sent = List.of(Groups.LOBBY, LOOPBACK_BROADCAST, Groups.court(1), LOOPBACK_BROADCAST);

        List<Udp> shown = shown(nics, /* bindsGroups= */ false, sent);

        assertThat(shown).extracting(udp -> udp.to().ip()).containsExactlyInAnyOrderElementsOf(sent);
        assertThat(shown).extracting(Udp::via).containsOnly("lo");
    }

    @Test
    void withNoInterfaceItStillHearsBroadcast() throws IOException {
        assertThat(shown(List.of(), /* bindsGroups= */ true, List.of(LOOPBACK_BROADCAST)))
                .hasSize(1);
    }

    /** Sends the same byte to each of these addresses. */
    private List<Udp> shown(List<Nic> nics, boolean bindsGroups, List<Integer> sent) throws IOException {
        int port;
        try (var socket = new DatagramSocket()) {
            port = socket.getLocalPort();
        }
        var shown = new ArrayList<Udp>();
        List<Subscription> groups = Stream.of(Groups.LOBBY, Groups.court(1), Groups.court(2))
                .map(group -> Subscription.of(new Address(group, port)))
                .toList();
        var receiver = GroupReceiver.open(groups, port, () -> nics, bindsGroups);
        try (receiver;
                var sender = DatagramChannel.open(StandardProtocolFamily.INET)) {
            sender.setOption(StandardSocketOptions.SO_BROADCAST, true)
                    .setOption(StandardSocketOptions.IP_MULTICAST_IF, loopback.device());
            for (int to : sent) {
                sender.send(ByteBuffer.wrap(new byte[] {7}), Addresses.socket(new Address(to, port)));
            }
            while (shown.size() < sent.size()) {
                shown.add((Udp) receiver.next());
            }
        }
        for (Udp late = (Udp) receiver.next(); late != null; late = (Udp) receiver.next()) {
            shown.add(late);
        }
        return shown;
    }
}
