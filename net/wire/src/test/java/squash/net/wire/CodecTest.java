package squash.net.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Properties;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Ask;
import squash.net.wire.message.Entry;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.Join;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.Part;
import squash.net.wire.message.Query;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.court.Side;
import squash.sim.court.Vec3;
import squash.sim.interference.Finding;
import squash.sim.interference.Reason;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;
import squash.sim.tournament.TournamentSetup;

/** The bytes of docs/protocol.md. */
final class CodecTest {
    private static final Header HEADER =
            new Header(new Id(0x11121314), new Id(0x21222324), 7, new CourtTime(0x010203040506L), false, true);
    private static final Header SEALED = new Header(HEADER.court(), HEADER.sender(), 7, HEADER.time(), true, false);
    private static final Seal SEAL = Seal.of("open sesame");

    private final Codec codec = new Codec();

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"MEETINGS", "TOURNAMENT", "ENTRY"})
    void eachMessageKeepsItsGoldenBytes(Message.Type type) throws IOException {
        var packet = new Packet(HEADER, Samples.small(type));

        assertThat(codec.encode(packet, null)).isEqualTo(golden(type.label()));
        assertThat(codec.decode(golden(type.label()))).isEqualTo(packet);
    }

    @Test
    void whatVersionTwoAddsKeepsItsGoldenBytes() throws IOException {
        var second = new Codec(Versions.SECOND);
        for (Message message : Samples.extended()) {
            var packet = new Packet(HEADER, message);
            byte[] golden = golden("extended-" + message.type().label());
            assertThat(second.encode(packet, null, Versions.SECOND)).isEqualTo(golden);
            assertThat(second.decode(golden)).isEqualTo(packet);
        }
    }

    @Test
    void doublesKeepsItsGoldenBytes() throws IOException {
        var second = new Codec(Versions.SECOND);
        for (Message message : DoublesSamples.all()) {
            var packet = new Packet(HEADER, message);
            byte[] golden = golden("doubles-" + message.type().label());
            assertThat(second.encode(packet, null, Versions.SECOND)).isEqualTo(golden);
            assertThat(second.decode(golden)).isEqualTo(packet);
        }
    }

    @Test
    void interferenceKeepsItsGoldenBytes() throws IOException {
        assertThat(Stream.of(Finding.class, Reason.class))
                .allSatisfy(choice -> assertThat(Arrays.toString(choice.getEnumConstants()))
                        .isEqualTo(goldens(Versions.NEWEST).get(choice.getSimpleName())));
        var second = new Codec(Versions.SECOND);
        for (Message message : InterferenceSamples.all()) {
            var packet = new Packet(HEADER, message);
            byte[] golden = golden("interference-" + message.type().label());
            assertThat(second.encode(packet, null, Versions.SECOND)).isEqualTo(golden);
            assertThat(second.decode(golden)).isEqualTo(packet);
        }
    }

    @Test
    void whoIsOffCourtFollowsTheEndOfAFirstVersionsAnnounce() throws IOException {
        var plain = (Announce) Samples.small(Message.Type.ANNOUNCE);
        var packet = new Packet(
                HEADER, new Announce("hall", 5, plain.setup(), plain.players(), plain.balls(), plain.answers(), 1, 0));

        assertThat(codec.encode(packet, null)).isEqualTo(golden("waiting-announce"));
        assertThat(codec.decode(golden("waiting-announce"))).isEqualTo(packet);
    }

    @Test
    void tournamentsKeepTheirGoldenBytes() throws IOException {
        assertThat(Stream.of(TournamentSetup.Format.class, RosterPlayer.Kind.class, Entry.Stage.class))
                .allSatisfy(choice -> assertThat(Arrays.toString(choice.getEnumConstants()))
                        .isEqualTo(goldens(Versions.NEWEST).get(choice.getSimpleName())));
        var second = new Codec(Versions.SECOND);
        for (Message message : TournamentSamples.all()) {
            var packet = new Packet(HEADER, message);
            byte[] golden = golden("tournament-" + message.type().label());
            assertThat(second.encode(packet, null, Versions.SECOND)).isEqualTo(golden);
            assertThat(second.decode(golden)).isEqualTo(packet);
        }
    }

    @Test
    void aRoundKeepsItsGoldenBytes() throws IOException {
        var second = new Codec(Versions.SECOND);
        var packet = new Packet(HEADER, Samples.inARound());

        assertThat(second.encode(packet, null, Versions.SECOND)).isEqualTo(golden("round-court"));
        assertThat(second.decode(golden("round-court"))).isEqualTo(packet);
    }

    @Test
    void aFullCaveFitsADatagram() {
        assertThat(codec.fits(Samples.fullRound(Samples.CAVE))).isTrue();
        assertThat(codec.fits(Samples.fullCourt(Samples.CAVE))).isTrue();
    }

    @Test
    void aSealKeepsItsGoldenBytes() throws IOException {
        assertThat(codec.encode(new Packet(SEALED, new Query()), SEAL)).isEqualTo(golden("sealed"));
        assertThat(SEAL.isOn(golden("sealed"))).isTrue();
        assertThat(Seal.of("open sesam").isOn(golden("sealed"))).isFalse();
    }

    @Test
    void everyChoiceKeepsItsNumber() throws IOException {
        assertThat(Stream.of(
                        Message.Type.class,
                        Part.class,
                        Member.Standing.class,
                        Ask.Purpose.class,
                        Colour.class,
                        Side.class,
                        Shot.class,
                        ServiceBox.class,
                        Why.class,
                        Call.Remark.class,
                        Board.Phase.class,
                        Setup.RuleSet.class,
                        Setup.Bounce.class))
                .allSatisfy(choice -> assertThat(Arrays.toString(choice.getEnumConstants()))
                        .isEqualTo(goldens(Versions.NEWEST).get(choice.getSimpleName()))
                        .startsWith(goldens(Versions.FIRST)
                                .getProperty(choice.getSimpleName())
                                .replace("]", "")));
    }

    @ParameterizedTest
    @EnumSource
    void eachMessageFitsADatagramAtItsLargest(Message.Type type) {
        var packet = new Packet(SEALED, Samples.largest(type));
        byte[] bytes = codec.encode(packet, SEAL);

        assertThat(bytes).hasSizeLessThanOrEqualTo(1200);
        assertThat(codec.decode(bytes)).isEqualTo(packet);
    }

    @Property(seed = "1", tries = 20_000)
    void anyHeaderAndImpactComeBackTheSame(
            @ForAll int id,
            @ForAll int sequence,
            @ForAll @LongRange(max = (1L << 48) - 1) long micros,
            @ForAll @FloatRange(min = -1000, max = 1000) float x,
            @ForAll Side side) {
        var time = new CourtTime(micros);
        var packet = new Packet(
                new Header(new Id(~id), new Id(id), sequence, time, false, id > 0),
                new ImpactReport(new Id(id), sequence, time, side, new Vec3(x, x / 3.0, -x), Vec3.ZERO, 0.7));

        assertThat(codec.decode(codec.encode(packet, null))).isEqualTo(packet);
    }

    @Property(seed = "2")
    void anyNameComesBackTheSame(@ForAll String typed, @ForAll Part part, @ForAll Colour colour) {
        var packet = new Packet(HEADER, new Join(part, Names.tidy(typed), colour, Racket.MIN_CM));

        assertThat(codec.decode(codec.encode(packet, null))).isEqualTo(packet);
    }

    @Property(seed = "3")
    void aChangedBodyIsRefusedOrIsAMessageThatSurvivesTheWire(@ForAll Message.Type type, @ForAll long seed) {
        var random = new SplittableRandom(seed);
        byte[] bytes = codec.encode(new Packet(HEADER, Samples.small(type)), null);
        bytes[random.nextInt(Codec.HEADER_BYTES, bytes.length - Codec.CHECKSUM_BYTES)] = (byte) random.nextInt();

        Decoded decoded = codec.decode(checksummed(bytes));

        if (decoded instanceof Packet packet) {
            assertThat(codec.decode(codec.encode(packet, null))).isEqualTo(packet);
        } else {
            assertThat(decoded).isInstanceOf(Decoded.Malformed.class);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDatagramThatIsCutShortAnywhereIsNoPacket(Message.Type type) {
        byte[] whole = codec.encode(new Packet(HEADER, Samples.small(type)), null);

        assertThat(IntStream.range(Codec.CHECKSUM_BYTES, whole.length))
                .noneMatch(length -> codec.decode(Arrays.copyOf(whole, length)) instanceof Packet
                        || codec.decode(checksummed(Arrays.copyOf(whole, length))) instanceof Packet);
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, 1001})
    void aNumberThatCannotBeIsRefused(float x) throws IOException {
        byte[] bytes = ByteBuffer.wrap(golden("impact"))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(37, x)
                .array();

        assertThat(codec.decode(checksummed(bytes)))
                .isEqualTo(new Decoded.Malformed("a number is out of range, or not a number", 41));
    }

    @Test
    void fieldsThatALaterReleaseAddsAreIgnored() throws IOException {
        byte[] bytes = golden("join");

        assertThat(codec.decode(checksummed(Arrays.copyOf(bytes, bytes.length + 9))))
                .isEqualTo(codec.decode(bytes));
    }

    @Test
    void anotherProgramAndAnotherVersionAreToldApart() throws IOException {
        byte[] newer = golden("announce");
        newer[3] = 2;

        assertThat(codec.decode(newer)).isEqualTo(new Decoded.OtherVersion(2, true));
        assertThat(codec.decode("M-SEARCH *".getBytes(StandardCharsets.UTF_8))).isInstanceOf(Decoded.Foreign.class);
    }

    private static byte[] checksummed(byte[] bytes) {
        var crc = new CRC32C();
        crc.update(bytes, 0, bytes.length - Codec.CHECKSUM_BYTES);
        return ByteBuffer.wrap(bytes)
                .putInt(bytes.length - Codec.CHECKSUM_BYTES, (int) crc.getValue())
                .array();
    }

    private static byte[] golden(String name) throws IOException {
        return HexFormat.of().parseHex(goldens(Versions.NEWEST).getProperty(name));
    }

    /** A later version's lines come over an earlier one's. */
    private static Properties goldens(int newest) throws IOException {
        var goldens = new Properties();
        for (int version = Versions.FIRST; version <= newest; version++) {
            try (var file = CodecTest.class.getResourceAsStream("version-" + version + ".properties")) {
                goldens.load(file);
            }
        }
        return goldens;
    }
}
