package squash.net.lan;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.wire.Groups;
import squash.net.wire.message.Address;

/** Real sockets on loopback alone, with the listing of interfaces in the test's hands. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LanTest implements Consumer<Event> {
    private static final List<String> ONLY = List.of(Nic.loopbackName().orElseThrow());
    private static final List<Nic> LOOPBACK = Nic.list(ONLY);

    private final List<String> notes = new ArrayList<>();
    private final AtomicInteger listings = new AtomicInteger();
    private int port;

    @Override
    public void accept(Event event) {
        notes.add(((Event.Note) event).line());
    }

    @BeforeEach
    void findAFreePort() throws IOException {
        try (var socket = new DatagramSocket()) {
            port = socket.getLocalPort();
        }
    }

    @Test
    void aListingThatHangsHoldsUpNoDatagram() throws IOException {
        var begun = new Semaphore(0);
        var mayEnd = new Semaphore(1);
        try (Lan sender = open(() -> LOOPBACK);
                Lan lan = open(() -> {
                    begun.release();
                    mayEnd.acquireUninterruptibly();
                    return LOOPBACK;
                })) {
            begun.acquireUninterruptibly(2);
            lan.listen(Set.of(Groups.LOBBY), false);

            sender.multicast(Groups.LOBBY, new byte[] {1});

            assertThat(next(lan).bytes()).containsExactly(1);
        } finally {
            mayEnd.release();
        }
    }

    @Test
    @DisabledOnOs(value = OS.MAC, disabledReason = "its loopback has no broadcast")
    void withNoListingItSaysSoOnceAndGoesOnWithLoopback() throws IOException {
        try (Lan sender = open(LanTest::failAsWindowsDoes);
                Lan lan = open(() -> {
                    listings.incrementAndGet();
                    return failAsWindowsDoes();
                })) {
            lan.listen(Set.of(Groups.LOBBY), false);
            awaitListings(lan, 4);

            sender.multicast(Groups.LOBBY, new byte[] {1});

            assertThat(next(lan).bytes()).containsExactly(1);
            assertThat(notes)
                    .containsExactly("cannot list the network interfaces (GetIfTable failed). Going on with loopback.");
        }
    }

    @Test
    void aListingThatFailsLaterCostsNoInterface() throws IOException {
        try (Lan sender = open(() -> LOOPBACK);
                Lan lan = open(() -> listings.incrementAndGet() == 1 ? LOOPBACK : failAsWindowsDoes())) {
            lan.listen(Set.of(Groups.LOBBY), false);
            awaitListings(lan, 4);

            sender.multicast(Groups.LOBBY, new byte[] {1});

            assertThat(next(lan).bytes()).containsExactly(1);
            assertThat(notes).singleElement().asString().endsWith("Going on with those listed before.");
        }
    }

    @Test
    void aGroupThatWasLeftIsHeardNoMore() throws IOException {
        try (Lan sender = open(() -> LOOPBACK);
                Lan lan = open(() -> LOOPBACK)) {
            lan.listen(Set.of(Groups.LOBBY, Groups.court(1)), false);
            lan.listen(Set.of(Groups.LOBBY, Groups.court(2)), false);

            sender.multicast(Groups.court(1), new byte[] {1});
            sender.multicast(Groups.court(2), new byte[] {2});

            Datagram first = next(lan);
            assertThat(first.bytes()).containsExactly(2);
            assertThat(first.unicast()).isFalse();
        }
    }

    @Test
    void theSameBytesFromAnotherProcessAreNoEcho() throws IOException {
        try (Lan other = open(() -> LOOPBACK);
                Lan lan = open(() -> LOOPBACK)) {
            lan.listen(Set.of(Groups.LOBBY), false);

            lan.multicast(Groups.LOBBY, new byte[] {1});
            other.multicast(Groups.LOBBY, new byte[] {1});

            assertThat(next(lan).from().port()).isEqualTo(other.ownPort());
        }
    }

    @Test
    void aKnockReachesNoProgramAndIsRefusedOnceThePortHasClosed() throws IOException {
        try (Lan knocker = open(() -> LOOPBACK)) {
            Address peer;
            try (Lan lan = open(() -> LOOPBACK)) {
                peer = new Address(Address.LOOPBACK_IP, lan.ownPort());
                assertThat(knocker.knock(peer)).isFalse();
                knocker.unicast(peer, new byte[] {1});

                assertThat(next(lan).bytes()).containsExactly(1);
                assertThat(knocker.knock(peer)).isFalse();
            }
            while (!knocker.knock(peer)) {
                knocker.receive(0.01, datagram -> {});
            }
        }
    }

    @Test
    void aSendForWhichTheSystemHasNoRoomIsCountedAsOneThatItRefuses() {
        var transmitter = new Transmitter(new RefusalNotes(this));
        var to = new Address(Address.LOOPBACK_IP, port);

        transmitter.send((bytes, address) -> bytes.remaining(), to, new byte[9], "unicast");
        assertThat(transmitter.unsent()).isZero();
        transmitter.send((bytes, address) -> 0, to, new byte[9], "unicast");
        assertThat(transmitter.unsent()).isOne();
    }

    private Lan open(Supplier<List<Nic>> lister) throws IOException {
        return new Lan(port, ONLY, this, lister, Duration.ofMillis(5));
    }

    private static List<Nic> failAsWindowsDoes() {
        return Nic.find(ONLY, Nic.Family.IPV4, () -> {
            throw new Error("GetIfTable failed");
        });
    }

    private void awaitListings(Lan lan, int count) {
        while (listings.get() < count) {
            lan.receive(1, datagram -> {});
        }
    }

    private static Datagram next(Lan lan) {
        var heard = new ArrayList<Datagram>();
        while (heard.isEmpty()) {
            lan.receive(1, heard::add);
        }
        return heard.get(0);
    }
}
