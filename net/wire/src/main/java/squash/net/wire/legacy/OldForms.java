package squash.net.wire.legacy;

import static squash.net.wire.BoardForms.DECISION;
import static squash.net.wire.BoardForms.IDS;
import static squash.net.wire.BoardForms.LAUNCH;
import static squash.net.wire.BoardForms.PHASE;
import static squash.net.wire.BoardForms.REMARKS;
import static squash.net.wire.BoardForms.ROUND;
import static squash.net.wire.BoardForms.WHY;
import static squash.net.wire.BoardForms.checked;
import static squash.net.wire.LobbyForms.ADDRESS;
import static squash.net.wire.LobbyForms.BOUNCE;
import static squash.net.wire.LobbyForms.BOX;
import static squash.net.wire.LobbyForms.CAVE;
import static squash.net.wire.LobbyForms.COLOUR;
import static squash.net.wire.LobbyForms.GROUP;
import static squash.net.wire.LobbyForms.MAX;
import static squash.net.wire.LobbyForms.SUMMARY;
import static squash.net.wire.PlayForms.APPEAL;
import static squash.net.wire.PlayForms.GAIN;
import static squash.net.wire.PlayForms.player;
import static squash.net.wire.PlayForms.rallies;
import static squash.net.wire.RecordForm.kind;
import static squash.net.wire.RecordForm.oneOf;
import static squash.net.wire.RecordForm.record;
import static squash.net.wire.WireForm.COUNT;
import static squash.net.wire.WireForm.FLAG;
import static squash.net.wire.WireForm.ID;
import static squash.net.wire.WireForm.INT;
import static squash.net.wire.WireForm.NAME;
import static squash.net.wire.WireForm.NORMAL;
import static squash.net.wire.WireForm.TIME;
import static squash.net.wire.WireForm.VECTOR;
import static squash.net.wire.WireForm.byId;
import static squash.net.wire.WireForm.choice;
import static squash.net.wire.WireForm.choiceOrNone;
import static squash.net.wire.WireForm.count;
import static squash.net.wire.WireForm.list;
import static squash.net.wire.WireForm.maybe;
import static squash.net.wire.WireForm.readOnly;
import static squash.net.wire.WireForm.require;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import squash.net.wire.BoardForms;
import squash.net.wire.Codec;
import squash.net.wire.CourtForms;
import squash.net.wire.In;
import squash.net.wire.WireForm;
import squash.net.wire.message.Announce;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.BallReport.RallyHistory;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.Part;
import squash.net.wire.message.PlayerReport;
import squash.sim.bot.BotStyle;
import squash.sim.cave.CaveId;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.interference.Decision;
import squash.sim.player.Appeal;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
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

/**
 * The messages whose bytes were different in versions 1 and 2. Version 2 is version 1 with further parts, each behind
 * the byte 7F, at a place where version 1 has a smaller count. Before today's form of any value changes, it is copied
 * here.
 */
final class OldForms {
    private static final int EXTENSION = 0x7F;

    /** In place of the part, for a house bot that has been handed over. */
    private static final int SHARED_BOT = 3;

    /** In a knock-up, a next step that is this long after the ball's opening was the limit for getting ready. */
    private static final double NEXT_FEED_SECONDS = 0.3;

    private static final WireForm<Start.Serve> SERVE = readOnly(OldForms::serve);
    private static final WireForm<List<Seat>> SEATS = readOnly(OldForms::seats);
    private static final WireForm<Opening> OPENING =
            record(Opening.class, ID, COUNT, TIME, readOnly(in -> in.next(FLAG) ? serve(in) : in.next(LAUNCH)));
    private static final WireForm<List<InPlay>> IN_PLAY = list(MAX, record(InPlay.class, OPENING, COUNT));
    private static final WireForm<List<Call>> CALLS = list(
            Board.CALLS_KEPT,
            record(Call.class, COUNT, ID, COUNT, checked(readOnly(OldForms::verdict)), SEATS, REMARKS));
    private static final WireForm<CourtConfig> CONFIG = record(
            CourtConfig.class,
            NAME,
            readOnly(OldForms::setup),
            GROUP,
            count(0, MAX),
            count(0, MAX),
            CourtForms.SKILL,
            readOnly(none -> BotStyle.ALL_ROUNDER),
            FLAG,
            FLAG);
    private static final WireForm<List<Member>> ROSTER = CourtForms.roster(readOnly(OldForms::member));

    /** A witness spoke in its own name. */
    private static final WireForm<CourtReport.Occasion> OCCASION = oneOf(
            kind(CourtReport.Routine.class),
            kind(CourtReport.Echo.class, ID, INT),
            kind(CourtReport.Full.class, ID),
            kind(CourtReport.Witness.class, COUNT));

    private static final WireForm<CourtReport> COURT = record(
            CourtReport.class,
            record(CourtState.class, CONFIG, ID, COUNT, COUNT, COUNT, ROSTER, readOnly(OldForms::board)),
            OCCASION);
    private static final WireForm<PlayerReport> PLAYER = player(readOnly(OldForms::wishes), hit(knock -> Hit.BODY));
    private static final WireForm<List<RallyHistory>> LONE_RALLIES = rallies(OPENING, hit(knock -> Hit.BODY));
    private static final WireForm<List<RallyHistory>> COLLIDING_RALLIES = rallies(OPENING, hit(Hit::ofBall));

    private OldForms() {}

    static Message read(Message.Type type, int version, In in) {
        return switch (type) {
            case ANNOUNCE -> announce(in, version);
            case COURT -> in.next(COURT);
            case PLAYER -> in.next(PLAYER);
            case BALL -> ball(in);
            case TOURNAMENT -> in.next(OldTournamentForm.TOURNAMENT);
            case ENTRY -> in.next(OldTournamentForm.ENTRY);
            case KEYS, NOTICE -> throw new IllegalArgumentException("no such type");
            default -> in.next(Codec.formOf(type));
        };
    }

    private static Announce announce(In in, int version) {
        in.next(version > 1 ? 1 : 0, SUMMARY);
        String name = in.next(NAME);
        int group = in.next(GROUP);
        Setup setup = setup(in);
        WireForm<Integer> side = setup.rules() == Setup.RuleSet.DOUBLES ? count(0, 2) : readOnly(none -> 0);
        WireForm<Announce.Player> player = readOnly(same -> new Announce.Player(
                in.next(NAME), in.next(COLOUR), in.next(FLAG), in.next(COUNT), in.next(COUNT), in.next(side), 0));
        return new Announce(
                name,
                group,
                setup,
                in.next(list(MAX, player)),
                in.next(list(MAX, COLOUR)),
                in.next(ID),
                in.hasMore() ? in.next(COUNT) : 0,
                in.hasMore() ? in.next(COUNT) : 0,
                null);
    }

    /** The extras were bits: a cave, balls that collide, shared bots, interference, a tournament, and rounds. */
    private static Setup setup(In in) {
        int extras = isExtended(in) ? in.next(count(1, 63)) : 0;
        CaveId cave = has(extras, 0) ? in.next(CAVE) : null;
        OptionalInt round = has(extras, 5)
                ? OptionalInt.of(in.next(count(Round.MIN_SECONDS, Round.MAX_SECONDS)))
                : OptionalInt.empty();
        Setup.RuleSet rules = in.next(choice(Setup.RuleSet.values()));
        Setup.Box box = in.next(BOX);
        Setup.Format singles = has(extras, 4) ? Setup.Format.FIXTURE : Setup.Format.SINGLES;
        Setup.Format format = rules == Setup.RuleSet.DOUBLES ? Setup.Format.DOUBLES : singles;
        var match = new Setup.Match(
                format, in.next(COUNT), in.next(COUNT), in.next(BOUNCE), has(extras, 3), has(extras, 2), false);
        return rules == match.rules()
                ? match
                : new Setup.Arcade(cave == null ? box : new Setup.Cavern(cave), has(extras, 1), round, has(extras, 2));
    }

    @SuppressWarnings("EnumOrdinal") // The golden bytes pin each enum's order.
    private static Member member(In in) {
        Id id = in.next(ID);
        Id voice = in.next(ID);
        int packed = in.readByteUnsigned();
        boolean shared = packed >> 6 == SHARED_BOT;
        Part part = shared ? Part.BOT : Part.values()[packed >> 6];
        Member.Standing standing = Member.Standing.values()[packed >> 4 & 3];
        require(!shared || standing == Member.Standing.HOUSE, "only a house bot is handed over");
        int racketCm = part.plays() ? in.next(count(Racket.MIN_CM, Racket.MAX_CM)) : Racket.REAL_CM;
        return new Member(
                id,
                voice,
                part,
                standing,
                Colour.values()[packed & 15],
                racketCm,
                shared ? null : in.next(ADDRESS),
                shared ? new Member.Handover(in.next(ID), in.next(COUNT)) : null,
                CourtTime.ZERO,
                0);
    }

    private static Board board(In in) {
        Round round = isExtended(in) ? in.next(ROUND) : null;
        Board.Phase phase = in.next(PHASE);
        List<Seat> seats = seats(in);
        List<Id> line = in.next(IDS);
        Map<Id, Integer> wins = in.next(byId(MAX, COUNT));
        List<Id> queue = in.next(IDS);
        List<InPlay> inPlay = in.next(IN_PLAY);
        List<Call> calls = in.next(CALLS);
        int rallies = in.next(COUNT);
        CourtTime nextAt = in.next(TIME);
        boolean isALimit = phase == Board.Phase.KNOCK_UP
                && !inPlay.isEmpty()
                && nextAt.isAfter(inPlay.get(0).opening().at().plus(NEXT_FEED_SECONDS));
        CourtTime readyBy = isALimit ? nextAt : null;
        Start.Serve serve = in.next(maybe(SERVE));
        return new Board(
                phase,
                seats,
                line,
                wins,
                queue,
                inPlay,
                calls,
                rallies,
                nextAt,
                serve,
                round,
                readyBy,
                null,
                List.of(),
                CourtTime.ZERO);
    }

    private static List<Seat> seats(In in) {
        boolean hasSides = isExtended(in);
        return BoardForms.seats(in, in.next(count(0, MAX)), hasSides);
    }

    /** The partners came first. */
    private static Start.Serve serve(In in) {
        List<Id> ids = in.next(isExtended(in) ? 4 : 2, ID);
        IntFunction<List<Id>> side =
                at -> ids.size() == 2 ? List.of(ids.get(at)) : List.of(ids.get(2 + at), ids.get(at));
        return new Start.Serve(side.apply(0), side.apply(1), in.next(choice(ServiceBox.values())), in.next(FLAG));
    }

    private static Verdict verdict(In in) {
        CourtTime at = in.next(TIME);
        Decision decision = isExtended(in) ? in.next(DECISION) : null;
        return new Verdict(at, in.next(WHY), in.next(maybe(ID)), decision);
    }

    /** Four wishes, whether an appeal follows, and above those the side. */
    private static Wishes wishes(In in) {
        int bits = in.next(count(0, 2 << 5 | 31));
        ServiceBox box = in.next(choiceOrNone(ServiceBox.values()));
        Appeal appeal = has(bits, 4) ? in.next(APPEAL) : null;
        return new Wishes(has(bits, 0), has(bits, 1), has(bits, 2), has(bits, 3), box, bits >> 5, appeal);
    }

    private static BallReport ball(In in) {
        Id ball = in.next(ID);
        String name = in.next(NAME);
        List<Vec3> motion = in.next(3, VECTOR);
        boolean collides = isExtended(in);
        CourtTime sealedUntil = collides ? in.next(TIME) : CourtTime.ZERO;
        List<RallyHistory> rallies = in.next(collides ? COLLIDING_RALLIES : LONE_RALLIES);
        return new BallReport(ball, name, motion.get(0), motion.get(1), motion.get(2), rallies, sealedUntil);
    }

    /** A gain of 0 stood for another ball where balls collide, and elsewhere for a body. */
    private static WireForm<Hit> hit(Function<Vec3, Hit> ofNoGain) {
        return readOnly(in -> {
            Hit hit = Hit.ofRacket(in.next(NORMAL), in.next(GAIN));
            return hit.gain() == 0 ? ofNoGain.apply(hit.normal()) : hit;
        });
    }

    private static boolean isExtended(In in) {
        boolean follows = in.readByteUnsigned() == EXTENSION;
        in.setPosition(in.position() - (follows ? 0 : 1));
        return follows;
    }

    private static boolean has(int bits, int place) {
        return (bits >> place & 1) != 0;
    }
}
