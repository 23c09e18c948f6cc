package squash.net.simulation;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import squash.net.protocol.CheapPrimitives;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.net.wire.message.Query;
import squash.sim.court.Id;

/** A stranger who sends noise, damaged copies of what it has heard, and replays. */
final class JunkSender {
    static final Address ADDRESS = new Address(0x0A0000FE, 50_000);
    private static final int KEPT = 256;

    private final SimulatedLan lan;
    private final SplittableRandom random;
    private final Codec codec = new Codec();
    private final List<byte[]> heard = new ArrayList<>();

    private Header court;

    JunkSender(SimulatedLan lan, SplittableRandom random) {
        this.lan = lan;
        this.random = random;
        lan.tap(sent -> {
            court = sent.packet().message().type().isLobby()
                    ? court
                    : sent.packet().header();
            if (heard.size() < KEPT) {
                heard.add(sent.bytes());
            } else {
                heard.set(random.nextInt(KEPT), sent.bytes());
            }
        });
    }

    void strike(int datagrams) {
        for (int count = 0; count < datagrams; count++) {
            lan.inject(junk(), ADDRESS);
        }
    }

    void query(int times) {
        for (int count = 0; count < times; count++) {

            lan.inject(codec.encode(new Query(), Id.random(random), 1), ADDRESS);
        }
    }

    /** An ask for the court that was heard of last, with a seal if it has none, and with none if it has. */
    byte[] wronglySealed() {
        var header = new Header(court.court(), Id.random(random), 1, court.time(), !court.sealed(), false);
        return codec.encode(
                new Packet(header, new Ask(Ask.Purpose.PUBLISH, List.of())),
                Account.ofAStranger().key(),
                /* showsKey= */ true,
                court.sealed() ? null : CheapPrimitives.passphrase("a guess").forANewCourt());
    }

    /** A changed datagram with its checksum put right, so that it gets past the codec's first check. */
    byte[] forgery() {
        return Codec.withChecksum(mutant());
    }

    private byte[] junk() {
        byte[] copy = heard.get(random.nextInt(heard.size()));
        return switch (random.nextInt(4)) {
            case 0 -> {
                byte[] noise = new byte[random.nextInt(1400)];
                random.nextBytes(noise);
                yield noise;
            }
            case 1 -> Arrays.copyOf(copy, random.nextInt(copy.length));
            case 2 -> mutant();
            default -> ByteBuffer.wrap(copy).getInt(14) == 0 ? mutant() : copy;
        };
    }

    private byte[] mutant() {
        byte[] bytes = heard.get(random.nextInt(heard.size())).clone();
        for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
            bytes[random.nextInt(bytes.length)] ^= (byte) random.nextInt(1, 256);
        }
        return bytes;
    }
}
