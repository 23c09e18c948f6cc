package squash.net.wire;

import static squash.net.wire.BoardForms.BOARD;
import static squash.net.wire.LobbyForms.ADDRESS;
import static squash.net.wire.LobbyForms.GROUP;
import static squash.net.wire.LobbyForms.MAX;
import static squash.net.wire.LobbyForms.SETUP;
import static squash.net.wire.RecordForm.oneOf;
import static squash.net.wire.RecordForm.record;
import static squash.net.wire.WireForm.COUNT;
import static squash.net.wire.WireForm.FLAG;
import static squash.net.wire.WireForm.ID;
import static squash.net.wire.WireForm.INT;
import static squash.net.wire.WireForm.NAME;
import static squash.net.wire.WireForm.TIME;
import static squash.net.wire.WireForm.choice;
import static squash.net.wire.WireForm.choiceOrNone;
import static squash.net.wire.WireForm.count;
import static squash.net.wire.WireForm.list;
import static squash.net.wire.WireForm.require;

import java.util.List;
import java.util.function.Function;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Join;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.bot.Bot;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.Racket;
import squash.sim.rules.Board;
import squash.sim.rules.Setup;

/** The bytes of a court's report, and of the small messages by which members come, ask and go. */
public final class CourtForms {
    /** In place of the part, for a house bot that has been handed over. */
    private static final int SHARED_BOT = 3;

    private static final WireForm<Integer> RACKET_CM = count(Racket.MIN_CM, Racket.MAX_CM);
    private static final WireForm<Member.Handover> HANDOVER = record(Member.Handover.class, ID, COUNT);

    static final WireForm<Integer> SKILL = count(Bot.MIN_SKILL, Bot.MAX_SKILL);
    static final WireForm<Join> JOIN =
            record(Join.class, choice(Part.values()), NAME, choiceOrNone(Colour.values()), RACKET_CM);
    static final WireForm<Ask> ASK = record(Ask.class, choice(Ask.Purpose.values()), list(2 * MAX, ID));
    static final WireForm<Leave> LEAVE = record(Leave.class, ID);

    private static final WireForm<List<Member>> ROSTER = list(
                    2 * MAX, new WireForm<>(CourtForms::write, CourtForms::member))
            .requiring(roster -> isEachOnce(roster, Member::id), "a member is listed twice")
            .requiring(
                    roster -> isEachOnce(roster, member -> List.of(member.part().plays(), member.colour())),
                    "a colour is given twice");

    private static final WireForm<CourtReport.Occasion> OCCASION = oneOf(
            List.of(
                    CourtReport.Routine.class,
                    CourtReport.Echo.class,
                    CourtReport.Full.class,
                    CourtReport.Witness.class),
            List.of(
                    record(CourtReport.Routine.class),
                    record(CourtReport.Echo.class, ID, INT),
                    record(CourtReport.Full.class, ID),
                    record(CourtReport.Witness.class, COUNT)));

    static final WireForm<CourtReport> COURT = court(SETUP, BOARD);

    private CourtForms() {}

    public static WireForm<CourtReport> court(WireForm<Setup> setup, WireForm<Board> board) {
        WireForm<CourtConfig> config =
                record(CourtConfig.class, NAME, setup, GROUP, count(0, MAX), count(0, MAX), SKILL, FLAG, FLAG);
        return record(
                CourtReport.class, record(CourtState.class, config, ID, COUNT, COUNT, COUNT, ROSTER, board), OCCASION);
    }

    /** Part, standing and colour share a byte, since a full roster must fit one datagram. */
    @SuppressWarnings("EnumOrdinal") // The golden bytes pin each enum's order.
    private static void write(Out out, Member member) {
        Member.Handover handover = member.handover();
        int part = handover == null ? member.part().ordinal() : SHARED_BOT;
        out.put(ID, member.id()).put(ID, member.voice());
        out.writeByte(
                part << 6 | member.standing().ordinal() << 4 | member.colour().ordinal());
        if (member.part().plays()) {
            out.put(RACKET_CM, member.racketCm());
        }
        if (member.isAway()) {
            out.put(TIME, member.keptUntil());
        } else if (handover == null) {
            out.put(ADDRESS, member.address());
        } else {
            out.put(HANDOVER, handover);
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private static Member member(In in) {
        Id id = in.next(ID);
        Id voice = in.next(ID);
        int packed = in.readByteUnsigned();
        boolean shared = packed >> 6 == SHARED_BOT;
        Part part = shared ? Part.BOT : Part.values()[packed >> 6];
        Member.Standing standing = Member.Standing.values()[packed >> 4 & 3];
        require(!shared || standing == Member.Standing.HOUSE, "only a house bot is handed over");
        // Versions 1 and 2 gave one who is away no address, and that byte reads as a time of zero.
        boolean away = standing == Member.Standing.AWAY;
        int racketCm = part.plays() ? in.next(RACKET_CM) : Racket.REAL_CM;
        return new Member(
                id,
                voice,
                part,
                standing,
                Colour.values()[packed & 15],
                racketCm,
                shared || away ? null : in.next(ADDRESS),
                shared ? in.next(HANDOVER) : null,
                away ? in.next(TIME) : CourtTime.ZERO);
    }

    private static boolean isEachOnce(List<Member> roster, Function<Member, Object> key) {
        return roster.stream().map(key).distinct().count() == roster.size();
    }
}
