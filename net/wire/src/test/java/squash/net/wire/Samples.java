package squash.net.wire;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.net.wire.crypto.Digest;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Ask;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.Join;
import squash.net.wire.message.Keys;
import squash.net.wire.message.Leave;
import squash.net.wire.message.MeetingReport;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.Part;
import squash.net.wire.message.PlayerReport;
import squash.net.wire.message.Query;
import squash.sim.bot.BotStyle;
import squash.sim.cave.CaveId;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.Side;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.judge.DecidedMeetings;
import squash.sim.judge.Meeting;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Move;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.player.Strike;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;
import squash.sim.tournament.Score;

/** One small message of each type, and each at its largest. */
final class Samples {
    static final Id ANN = new Id(0xA1A2A3A4);
    static final Id BOB = new Id(0xB1B2B3B4);
    static final Id BALL = new Id(0xC1C2C3C4);
    static final Id TERRAIN = new Id(0xD1D2D3D4);
    static final Setup.Match MATCH = Setup.match(11, 2, Setup.Bounce.PRO);

    static final Setup.Arcade CAVE =
            new Setup.Arcade(new Setup.Cavern(new CaveId(-42, 1, 0x01020304)), true, OptionalInt.empty(), true);

    static final CourtTime AT = CourtTime.ofSeconds(2);
    private static final Vec3 POINT = new Vec3(1, 0.5, 6);
    private static final Hit HIT = Hit.ofRacket(new Vec3(0, 0, -1), 4);
    private static final Start.Serve SERVE = new Start.Serve(List.of(ANN), List.of(BOB), ServiceBox.RIGHT, true);

    /** A court that has been in play for a month. */
    static final CourtTime LATE = CourtTime.ofSeconds(30 * 86_400);

    static final int MANY = 2_000_000;
    static final String LONG_TITLE = "é".repeat(32);
    static final String LONG_NAME = "é".repeat(12);
    private static final Setup.Arcade WIDE = Setup.arcade(6, new Size(50, 50, 50));

    private Samples() {}

    /** By the names that their golden bytes have. */
    static Map<String, Message> named() {
        var named = new TreeMap<String, Message>();
        Stream.of(Message.Type.values()).limit(9).forEach(type -> named.put(type.label(), small(type)));
        Map.of(
                        "extended",
                        extended(),
                        "doubles",
                        DoublesSamples.all(),
                        "interference",
                        InterferenceSamples.all(),
                        "tournament",
                        TournamentSamples.all(),
                        "handicap",
                        HandicapSamples.all(),
                        "round",
                        List.of(inARound()))
                .forEach((kind, all) -> all.forEach(
                        message -> named.put(kind + "-" + message.type().label(), message)));
        var player = (PlayerReport) small(Message.Type.PLAYER);
        var look = new Look(Look.Build.SLIM, 5, Look.Haircut.BUN, Look.HairColour.GREY, false, true, Look.Hand.LEFT);
        named.put(
                "look-player",
                new PlayerReport(
                        "north",
                        player.move(),
                        null,
                        Wishes.NONE,
                        List.of(),
                        List.of(),
                        look,
                        Id.NOBODY,
                        null,
                        BodyLanguage.FRESH));
        var plain = (Announce) small(Message.Type.ANNOUNCE);
        named.put(
                "waiting-announce",
                new Announce("hall", 5, plain.setup(), plain.players(), plain.balls(), plain.answers(), 1, 0, null));
        return named;
    }

    static Message small(Message.Type type) {
        var opening = new Opening(BALL, 3, AT, SERVE);
        return switch (type) {
            case QUERY -> new Query();
            case TOURNAMENT -> TournamentSamples.small();
            case ENTRY -> TournamentSamples.entry("ann", 11);
            case NOTICE -> new PlayerReport.Notice(new Digest(1, 2));
            case KEYS -> new Keys(Map.of(ANN, new Fingerprint(1)), List.of(new Fingerprint(2)), null);
            case MEETINGS ->
                new MeetingReport(new DecidedMeetings(
                        AT,
                        List.of(new Meeting(
                                AT,
                                HIT.normal(),
                                ANN,
                                new Meeting.Ball(BALL, POINT, POINT),
                                new Meeting.Ball(BOB, POINT, Vec3.ZERO)))));
            case ANNOUNCE ->
                new Announce(
                        "hall",
                        5,
                        MATCH,
                        List.of(new Announce.Player("Zoë", Colour.TEAL, false, 7, 1, 0, 0)),
                        List.of(Colour.YELLOW),
                        ANN,
                        0,
                        0,
                        null);
            case JOIN -> new Join(Part.BOT, "ann", Colour.GREEN, 68);
            case COURT -> smallCourt(opening);
            case PLAYER ->
                new PlayerReport(
                        "ann",
                        new Move(AT, POINT, Vec3.ZERO, new Vec3(-4.4, 0, 0), 0.5),
                        Shot.LOB,
                        new Wishes(true, false, true, false, ServiceBox.LEFT, 0, null),
                        List.of(0x01020304),
                        List.of(new Strike(BALL, ANN, 0x01020304, AT, POINT, HIT, POINT)),
                        null,
                        Id.NOBODY,
                        null,
                        BodyLanguage.FRESH);
            case IMPACT -> new ImpactReport(BALL, 0x01020304, AT, Side.FRONT, POINT, new Vec3(0, 0, 1), 0.5);
            case BALL ->
                new BallReport(
                        BALL,
                        "",
                        POINT,
                        POINT,
                        new Vec3(0, -9.75, 0),
                        List.of(new RallyHistory(
                                3, opening, List.of(new Stroke(1, AT, ANN, POINT, HIT, POINT)), AT, List.of(BOB))),
                        CourtTime.ZERO);
            case ASK -> new Ask(Ask.Purpose.WITNESS, List.of(ANN, BOB));
            case LEAVE -> new Leave(TERRAIN);
        };
    }

    private static CourtReport smallCourt(Opening opening) {
        return new CourtReport(
                new CourtState(
                        new CourtConfig("hall", MATCH, 5, 1, 0, 3, BotStyle.ALL_ROUNDER, true, false),
                        TERRAIN,
                        1,
                        9,
                        2,
                        List.of(
                                new Member(
                                        ANN,
                                        ANN,
                                        Part.PERSON,
                                        Member.Standing.GUEST,
                                        Colour.RED,
                                        68,
                                        new Address(0x0A000002, 40_000),
                                        null,
                                        CourtTime.ZERO,
                                        0),
                                new Member(
                                        BALL,
                                        BOB,
                                        Part.BALL,
                                        Member.Standing.ADOPTED,
                                        Colour.YELLOW,
                                        68,
                                        null,
                                        null,
                                        CourtTime.ZERO,
                                        0)),
                        new Board(
                                Board.Phase.PLAY,
                                List.of(new Seat(ANN, 2, 1, 1)),
                                List.of(BOB),
                                Map.of(ANN, 1),
                                List.of(),
                                List.of(new InPlay(opening, 0)),
                                List.of(new Call(
                                        2,
                                        BALL,
                                        2,
                                        new Verdict(AT, Why.DOWN, ANN, null),
                                        List.of(new Seat(ANN, 2, 1, 1)),
                                        Set.of(Call.Remark.HAND_OUT))),
                                3,
                                AT,
                                SERVE,
                                null,
                                null,
                                null,
                                List.of(),
                                CourtTime.ZERO)),
                new CourtReport.Echo(ANN, 6));
    }

    static Message largest(Message.Type type) {
        return switch (type) {
            case QUERY -> new Query(new Address(-1, 65_535));
            case TOURNAMENT -> TournamentSamples.largest();
            case ENTRY -> TournamentSamples.entry(LONG_NAME, Score.MAX_POINTS);
            case NOTICE -> small(type);
            case KEYS -> TournamentSamples.largestKeys();
            case MEETINGS ->
                new MeetingReport(new DecidedMeetings(
                        LATE,
                        each(
                                DecidedMeetings.MAX_MEETINGS,
                                index -> new Meeting(
                                        LATE,
                                        HIT.normal(),
                                        player(index),
                                        new Meeting.Ball(ball(index), POINT, POINT),
                                        new Meeting.Ball(ball(15 - index), POINT, POINT)))));
            case ANNOUNCE ->
                new Announce(
                        LONG_TITLE,
                        15,
                        WIDE,
                        each(16, index -> new Announce.Player(LONG_NAME, Colour.BLACK, true, MANY, 9, 0, 0)),
                        List.of(Colour.values()),
                        ANN,
                        13,
                        1,
                        new Announce.House(16, 16, 5));
            case JOIN -> new Join(Part.PERSON, LONG_NAME, Colour.BLACK, Racket.MAX_CM);
            case COURT -> FullCourts.fullCourt(WIDE);
            case PLAYER -> {
                var far = new Vec3(-25, 0, 50);
                yield new PlayerReport(
                        LONG_NAME,
                        new Move(LATE, far, far, far, Move.UNTIL_FURTHER_NOTICE),
                        Shot.BOAST,
                        Wishes.READY,
                        each(16, index -> index),
                        each(
                                PlayerReport.MAX_STRIKES,
                                index -> new Strike(ball(index), ANN, index, LATE, POINT, HIT, POINT)),
                        null,
                        Id.NOBODY,
                        null,
                        BodyLanguage.FRESH);
            }
            case IMPACT -> new ImpactReport(BALL, -1, LATE, Side.BACK, POINT, POINT, 1);
            case BALL ->
                new BallReport(
                        BALL,
                        LONG_NAME,
                        POINT,
                        POINT,
                        POINT,
                        List.of(chapter(0, 0), chapter(4, 0), chapter(BallReport.MAX_STROKES - 4, 16)),
                        CourtTime.ZERO);
            case ASK -> new Ask(Ask.Purpose.PUBLISH, each(32, Samples::player));
            case LEAVE -> new Leave(TERRAIN);
        };
    }

    /** Only the last chapter of a report says who was excused. */
    private static RallyHistory chapter(int strokes, int excused) {
        return new RallyHistory(
                MANY,
                new Opening(BALL, MANY, LATE, new Start.Launch(-100)),
                each(strokes, index -> new Stroke(16_000 + index, LATE.plus(index), player(index), POINT, HIT, POINT)),
                LATE,
                each(excused, Samples::player));
    }

    /** A cave with a shared bot, a ball among others, and their meetings. */
    static List<Message> extended() {
        var bot = new Member(
                BOB, BOB, Part.BOT, Member.Standing.HOUSE, Colour.BLUE, Racket.REAL_CM, null, null, CourtTime.ZERO, 0);
        var state = new CourtState(
                new CourtConfig("hall", CAVE, 5, 1, 0, 3, BotStyle.ALL_ROUNDER, false, false),
                TERRAIN,
                1,
                9,
                2,
                List.of(bot.handedTo(ANN, new Id(7))),
                Board.EMPTY);
        return List.of(
                new CourtReport(state, new CourtReport.Routine()),
                new BallReport(BALL, "", POINT, POINT, POINT, List.of(), AT),
                small(Message.Type.MEETINGS));
    }

    static CourtReport inARound() {
        var round = new Round(
                3, AT.plus(120), List.of(new Round.Target(-1.2, 0.9, AT), new Round.Target(2, 3.1, AT.plus(7))));
        var board = new Board(
                Board.Phase.PLAY,
                List.of(new Seat(ANN, 31, 2, 1)),
                List.of(),
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                9,
                AT,
                null,
                round,
                null,
                null,
                List.of(),
                CourtTime.ZERO);
        Setup.Arcade setup = Setup.arcade(6, Size.REGULATION).inRoundsOf(120);
        return new CourtReport(
                new CourtState(
                        new CourtConfig("hall", setup, 5, 1, 0, 3, BotStyle.ALL_ROUNDER, false, false),
                        TERRAIN,
                        1,
                        9,
                        2,
                        List.of(),
                        board),
                new CourtReport.Routine());
    }

    static Id player(int index) {
        return new Id(100 + index);
    }

    static Id ball(int index) {
        return new Id(200 + index);
    }

    static <T> List<T> each(int count, IntFunction<T> make) {
        return IntStream.range(0, count).mapToObj(make).toList();
    }
}
