package squash.net.wire;

import static squash.net.wire.BoardForms.BOARD;
import static squash.net.wire.LobbyForms.GROUP;
import static squash.net.wire.LobbyForms.MAX;
import static squash.net.wire.LobbyForms.SETUP;
import static squash.net.wire.RecordForm.kind;
import static squash.net.wire.RecordForm.oneOf;
import static squash.net.wire.RecordForm.record;
import static squash.net.wire.WireForm.COUNT;
import static squash.net.wire.WireForm.FLAG;
import static squash.net.wire.WireForm.ID;
import static squash.net.wire.WireForm.INT;
import static squash.net.wire.WireForm.LONG;
import static squash.net.wire.WireForm.NAME;
import static squash.net.wire.WireForm.NEW_ID;
import static squash.net.wire.WireForm.TIME;
import static squash.net.wire.WireForm.TITLE;
import static squash.net.wire.WireForm.byId;
import static squash.net.wire.WireForm.choice;
import static squash.net.wire.WireForm.choiceOrNone;
import static squash.net.wire.WireForm.count;
import static squash.net.wire.WireForm.list;
import static squash.net.wire.WireForm.maybe;
import static squash.net.wire.WireForm.require;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Address;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Join;
import squash.net.wire.message.Keys;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.bot.Bot;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.Racket;

/** The bytes of a court's report, and of the small messages by which members come, ask and go. */
public final class CourtForms {
    /** In place of the part, for a house bot that has been handed over. */
    private static final int SHARED_BOT = 3;

    /** A namesake's number shares a count with the racket's size, and lies above this many bits. */
    private static final int RACKET_BITS = 7;

    /** Its port is in two bytes. */
    private static final WireForm<@Nullable Address> MEMBER_ADDRESS =
            LobbyForms.address(new WireForm<>(Out::writeShort, In::readShortUnsigned));

    private static final WireForm<Integer> RACKET_CM = count(Racket.MIN_CM, Racket.MAX_CM);
    private static final WireForm<Integer> NAMESAKE_AND_RACKET = count(0, ((MAX + 2) << RACKET_BITS) - 1);
    private static final WireForm<Member.Handover> HANDOVER = record(Member.Handover.class, ID, COUNT);

    public static final WireForm<Integer> SKILL = count(Bot.MIN_SKILL, Bot.MAX_SKILL);
    static final WireForm<Join> JOIN =
            record(Join.class, choice(Part.values()), NAME, choiceOrNone(Colour.values()), RACKET_CM);
    static final WireForm<Ask> ASK = record(Ask.class, choice(Ask.Purpose.values()), list(2 * MAX, ID));
    static final WireForm<Leave> LEAVE = record(Leave.class, ID);

    private static final WireForm<Fingerprint> FINGERPRINT = LONG.as(Fingerprint::value, Fingerprint::new);
    static final WireForm<Keys> KEYS =
            record(Keys.class, byId(2 * MAX, FINGERPRINT), list(Keys.MAX_FORMER, FINGERPRINT), maybe(FINGERPRINT));

    private static final WireForm<CourtConfig> CONFIG = record(
            CourtConfig.class,
            TITLE,
            SETUP,
            GROUP,
            count(0, MAX),
            count(0, MAX),
            SKILL,
            choice(BotStyle.values()),
            FLAG,
            FLAG);
    private static final WireForm<List<Member>> ROSTER = roster(new WireForm<>(CourtForms::write, CourtForms::member));
    private static final WireForm<CourtReport.Occasion> OCCASION = oneOf(
            kind(CourtReport.Routine.class),
            kind(CourtReport.Echo.class, ID, INT),
            kind(CourtReport.Full.class, ID),
            kind(CourtReport.Holding.class, ID));
    static final WireForm<CourtReport> COURT = record(
            CourtReport.class, record(CourtState.class, CONFIG, ID, COUNT, COUNT, COUNT, ROSTER, BOARD), OCCASION);

    private CourtForms() {}

    public static WireForm<List<Member>> roster(WireForm<Member> each) {
        return list(2 * MAX, each)
                .requiring(roster -> isEachOnce(roster, Member::id), "a member is listed twice")
                .requiring(
                        roster -> isEachOnce(roster, member -> List.of(member.plays(), member.colour())),
                        "a colour is given twice");
    }

    /** Part, standing and colour share a byte, since a full roster must fit one datagram. */
    @SuppressWarnings("EnumOrdinal") // The golden bytes pin each enum's order.
    private static void write(Out out, Member member) {
        Member.Handover handover = member.handover();
        int part = handover == null ? member.part().ordinal() : SHARED_BOT;
        out.put(NEW_ID, member.id()).put(ID, member.voice());
        out.writeByte(
                part << 6 | member.standing().ordinal() << 4 | member.colour().ordinal());
        if (member.part().plays()) {
            out.put(COUNT, member.namesake() << RACKET_BITS | member.racketCm());
        }
        if (member.isAway()) {
            out.put(TIME, member.keptUntil());
        } else if (handover == null) {
            out.put(MEMBER_ADDRESS, member.address());
        } else {
            out.put(HANDOVER, handover);
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private static Member member(In in) {
        Id id = in.next(NEW_ID);
        Id voice = in.next(ID);
        int packed = in.readByteUnsigned();
        boolean shared = packed >> 6 == SHARED_BOT;
        Part part = shared ? Part.BOT : Part.values()[packed >> 6];
        Member.Standing standing = Member.Standing.values()[packed >> 4 & 3];
        require(!shared || standing == Member.Standing.HOUSE, "only a house bot is handed over");
        boolean away = standing == Member.Standing.AWAY;
        int numbers = part.plays() ? in.next(NAMESAKE_AND_RACKET) : Racket.REAL_CM;
        int racketCm = numbers & ((1 << RACKET_BITS) - 1);
        require(racketCm >= Racket.MIN_CM && racketCm <= Racket.MAX_CM, "a count is out of range");
        return new Member(
                id,
                voice,
                part,
                standing,
                Colour.values()[packed & 15],
                racketCm,
                shared || away ? null : in.next(MEMBER_ADDRESS),
                shared ? in.next(HANDOVER) : null,
                away ? in.next(TIME) : CourtTime.ZERO,
                numbers >> RACKET_BITS);
    }

    private static boolean isEachOnce(List<Member> roster, Function<Member, Object> key) {
        return roster.stream().map(key).distinct().count() == roster.size();
    }
}
