package squash.net.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.legacy.CaptureCodec;
import squash.net.wire.legacy.OldSeal;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.CourtSummary;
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
import squash.sim.flight.Hit;
import squash.sim.interference.Finding;
import squash.sim.interference.Reason;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;
import squash.sim.rules.Withdrawal;
import squash.sim.tournament.TournamentSetup;

/** The bytes of docs/protocol.md. */
final class CodecTest {
    private static final Header HEADER =
            new Header(new Id(0x11121314), new Id(0x21222324), 7, new CourtTime(0x010203040506L), false, true);
    private static final Header SEALED = new Header(HEADER.court(), HEADER.sender(), 7, HEADER.time(), true, false);
    private static final SigningKey KEY = new SigningKey(Primitives.REAL, () -> new byte[Primitives.KEY_BYTES]);
    private static final CourtKey COURT_KEY = new Passphrase(Primitives.REAL, "open sesame", () -> 7).forANewCourt();

    private final Codec codec = new Codec();

    static Set<String> samples() {
        return Samples.named().keySet();
    }

    static Stream<String> samplesOfVersion2() throws IOException {
        return samples().stream().filter(goldens(2)::containsKey);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void eachMessageKeepsItsGoldenBytes(String name) throws IOException {
        var packet = new Packet(HEADER, Samples.named().get(name));

        assertThat(HexFormat.of().formatHex(contentOf(encode(packet))))
                .isEqualTo(goldens(Codec.VERSION).getProperty(name));
        assertThat(codec.decode(golden(name))).isEqualTo(packet);
    }

    @ParameterizedTest
    @MethodSource("samplesOfVersion2")
    void theBytesOfEarlierVersionsAreReadFromCapturesAlone(String name) throws IOException {
        byte[] old = HexFormat.of().parseHex(goldens(2).getProperty(name));

        assertThat(new CaptureCodec().decode(old))
                .isEqualTo(new Packet(HEADER, Samples.named().get(name)));
        assertThat(codec.decode(old)).isInstanceOf(name.equals("query") ? Packet.class : Decoded.OtherVersion.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"announce", "waiting-announce", "doubles-announce", "tournament-announce"})
    void theCourtOfAnyOtherVersionIsListedUnlessItIsDamaged(String name) throws IOException {
        var court = (Announce) Samples.named().get(name);
        var summary = new CourtSummary(
                court.name(),
                court.setup().rules().label(),
                court.players().size(),
                court.balls().size(),
                court.answers());
        byte[] later = golden(name);
        later[Header.VERSION_AT]++;

        for (byte[] bytes : List.of(HexFormat.of().parseHex(goldens(2).getProperty(name)), Codec.withChecksum(later))) {
            int version = bytes[Header.VERSION_AT];
            assertThat(codec.decode(bytes))
                    .isEqualTo(new Decoded.OtherVersion(
                            version, new Packet(HEADER, new Message.OtherAnnounce(version, summary))));
            assertThat(IntStream.range(Header.FLAGS_AT, bytes.length))
                    .allMatch(length ->
                            ((Decoded.OtherVersion) codec.decode(Arrays.copyOf(bytes, length))).court() == null);
        }
    }

    @Test
    void theKeysAndANoticeKeepTheirGoldenBytes() throws IOException {
        assertThat(encode(new Packet(HEADER, Samples.small(Message.Type.NOTICE))))
                .isEqualTo(golden("notice"));
        assertThat(encode(new Packet(HEADER, Samples.small(Message.Type.KEYS)))).isEqualTo(golden("keys"));
    }

    @Test
    void aWithdrawalAndALimitForGettingReadyComeBackTheSame() {
        CourtState state = ((CourtReport) Samples.small(Message.Type.COURT)).state();
        List<Seat> score = List.of(new Seat(Samples.ANN, 3, 0, 1), new Seat(new Id(77), 5, 1, 2));
        var board = new Board(
                Board.Phase.KNOCK_UP,
                List.of(),
                List.of(),
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                8,
                HEADER.time(),
                null,
                null,
                HEADER.time().plus(30),
                new Withdrawal(HEADER.time(), new Id(77), Withdrawal.Reason.SILENT, score, Withdrawal.Outcome.WALKOVER),
                List.of(),
                CourtTime.ZERO);
        var packet = new Packet(HEADER, new CourtReport(state.withBoard(board), new CourtReport.Routine()));

        assertThat(codec.decode(encode(packet))).isEqualTo(packet);
    }

    @Test
    void aFullCaveFitsADatagram() {
        assertThat(codec.fits(FullCourts.fullRound(Samples.CAVE))).isTrue();
        assertThat(codec.fits(FullCourts.fullCourt(Samples.CAVE))).isTrue();
    }

    @Test
    void aFullCourtWithAHandicapFitsADatagram() {
        assertThat(codec.fits(HandicapSamples.fullCourt())).isTrue();
    }

    @Test
    void anOldSealIsStillChecked() throws IOException {
        byte[] sealed = HexFormat.of().parseHex(goldens(2).getProperty("sealed"));

        assertThat(codec.decode(sealed)).isEqualTo(new Packet(SEALED, new Query()));
        assertThat(OldSeal.of("open sesame").isOn(sealed)).isTrue();
        assertThat(OldSeal.of("open sesam").isOn(sealed)).isFalse();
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
                        Setup.Format.class,
                        Finding.class,
                        Reason.class,
                        TournamentSetup.Format.class,
                        RosterPlayer.Kind.class,
                        Entry.Stage.class,
                        Hit.Cause.class,
                        Withdrawal.Reason.class,
                        Setup.Bounce.class))
                .allSatisfy(choice -> assertThat(Arrays.toString(choice.getEnumConstants()))
                        .isEqualTo(goldens(Codec.VERSION).get(nameOf(choice)))
                        .startsWith(goldens(1).getProperty(nameOf(choice), "[").replace("]", ""))
                        .startsWith(goldens(2).getProperty(nameOf(choice), "[").replace("]", "")));
    }

    @Test
    void aLongNameLeavesTheSummaryAsEarlierReleasesReadIt() {
        byte[] bytes = encode(new Packet(HEADER, Samples.largest(Message.Type.ANNOUNCE)));

        CourtSummary summary =
                new In(bytes, Codec.HEADER_BYTES, bytes.length - Codec.HEADER_BYTES).next(LobbyForms.SUMMARY);

        assertThat(summary.name()).isEqualTo("é".repeat(12));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "QUERY")
    void eachMessageFitsADatagramAtItsLargest(Message.Type type) {
        var packet = new Packet(SEALED, Samples.largest(type));
        byte[] bytes = codec.encode(packet, KEY, /* showsKey= */ true, COURT_KEY);
        Envelope envelope = Codec.envelopeOf(bytes);

        assertThat(bytes).hasSizeLessThanOrEqualTo(1200);
        assertThat(Codec.decode(envelope, envelope.open(COURT_KEY))).isEqualTo(packet);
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

        assertThat(codec.decode(encode(packet))).isEqualTo(packet);
    }

    @Property(seed = "2")
    void anyNameComesBackTheSame(@ForAll String typed, @ForAll Part part, @ForAll Colour colour) {
        var packet = new Packet(HEADER, new Join(part, Names.tidy(typed), colour, Racket.MIN_CM));

        assertThat(codec.decode(encode(packet))).isEqualTo(packet);
    }

    @Property(seed = "3")
    void aChangedBodyIsRefusedOrIsAMessageThatSurvivesTheWire(@ForAll Message.Type type, @ForAll long seed) {
        var random = new SplittableRandom(seed);
        byte[] bytes = encode(new Packet(HEADER, Samples.small(type)));
        bytes[random.nextInt(Codec.HEADER_BYTES, contentOf(bytes).length)] = (byte) random.nextInt();

        Decoded decoded = codec.decode(Codec.withChecksum(bytes));

        if (decoded instanceof Packet packet) {
            assertThat(codec.decode(encode(packet))).isEqualTo(packet);
        } else {
            assertThat(decoded).isInstanceOf(Decoded.Malformed.class);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDatagramThatIsCutShortAnywhereIsNoPacket(Message.Type type) {
        var packet = new Packet(HEADER, Samples.small(type));
        byte[] whole = encode(packet);

        assertThat(IntStream.range(Codec.CHECKSUM_BYTES, whole.length))
                .noneMatch(length -> codec.decode(Arrays.copyOf(whole, length)) instanceof Packet)
                .noneMatch(length -> codec.decode(Codec.withChecksum(Arrays.copyOf(whole, length))) instanceof Packet);
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, 1001})
    void aNumberThatCannotBeIsRefused(float x) throws IOException {
        byte[] bytes = ByteBuffer.wrap(golden("impact"))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(37, x)
                .array();

        assertThat(codec.decode(Codec.withChecksum(bytes)))
                .isEqualTo(new Decoded.Malformed("a number is out of range, or not a number", 41));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void fieldsThatALaterReleaseAddsAreSkipped(String name) throws IOException {
        byte[] content = contentOf(golden(name));
        byte[] field = {99, 5, 0, 1, 2, 3, 4};
        byte[] longer = ByteBuffer.allocate(content.length + field.length)
                .put(content)
                .put(field)
                .array();

        assertThat(codec.decode(wrapped(longer))).isEqualTo(codec.decode(golden(name)));
    }

    @Test
    void anIdInAFieldThatIsSkippedDoesNotShiftThoseAfterIt() {
        WireForm<Later> later = RecordForm.record(
                Later.class,
                List.of(),
                RecordForm.tagged(9, WireForm.ID, null),
                RecordForm.tagged(1, WireForm.ID, null));
        WireForm<Earlier> earlier =
                RecordForm.record(Earlier.class, List.of(), RecordForm.tagged(1, WireForm.ID, null));
        List<Id> after = List.of(Samples.ANN, Samples.BOB, Samples.ANN);
        Out out = new Out(64).put(later, new Later(Samples.BOB, Samples.BALL)).put(BoardForms.IDS, after);

        var in = new In(out.getBuffer(), 0, out.length());
        assertThat(in.next(earlier)).isEqualTo(new Earlier(Samples.BALL));
        assertThat(in.next(BoardForms.IDS)).isEqualTo(after);
    }

    public record Earlier(Id known) {}

    public record Later(Id added, Id known) {}

    @Test
    void anotherProgramIsForeign() throws IOException {

        assertThat(codec.decode("M-SEARCH *".getBytes(StandardCharsets.UTF_8))).isInstanceOf(Decoded.Foreign.class);
    }

    private static byte[] golden(String name) throws IOException {
        return wrapped(HexFormat.of().parseHex(goldens(Codec.VERSION).getProperty(name)));
    }

    /** With a signature that is all zeros, since a decoder checks none. */
    static byte[] wrapped(byte[] content) {
        return Codec.withChecksum(Arrays.copyOf(content, content.length + trailerOf(content)));
    }

    /** The header and the body. */
    private static byte[] contentOf(byte[] datagram) {
        return Arrays.copyOf(datagram, datagram.length - trailerOf(datagram));
    }

    private static int trailerOf(byte[] bytes) {
        return Codec.CHECKSUM_BYTES + (bytes[Header.TYPE_AT] == 0 ? 0 : Primitives.SIGNATURE_BYTES);
    }

    private byte[] encode(Packet packet) {
        return wrapped(codec.contentOf(packet, 0));
    }

    /** A later version's lines come over an earlier one's. */
    private static Properties goldens(int newest) throws IOException {
        var goldens = new Properties();
        for (int version = 1; version <= newest; version++) {
            try (var file = CodecTest.class.getResourceAsStream("version-" + version + ".properties")) {
                goldens.load(file);
            }
        }
        return goldens;
    }

    /** Two pairs of choices share a simple name. */
    private static String nameOf(Class<?> choice) {
        return (choice == Setup.Format.class || choice == Withdrawal.Reason.class
                        ? choice.getEnclosingClass().getSimpleName()
                        : "")
                + choice.getSimpleName();
    }
}
