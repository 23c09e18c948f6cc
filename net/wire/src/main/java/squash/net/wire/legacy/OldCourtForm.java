package squash.net.wire.legacy;

import static squash.net.wire.LobbyForms.ADDRESS;
import static squash.net.wire.LobbyForms.GROUP;
import static squash.net.wire.LobbyForms.MAX;
import static squash.net.wire.RecordForm.kind;
import static squash.net.wire.RecordForm.oneOf;
import static squash.net.wire.RecordForm.record;
import static squash.net.wire.WireForm.COUNT;
import static squash.net.wire.WireForm.FLAG;
import static squash.net.wire.WireForm.ID;
import static squash.net.wire.WireForm.INT;
import static squash.net.wire.WireForm.NAME;
import static squash.net.wire.WireForm.count;
import static squash.net.wire.WireForm.readOnly;
import static squash.net.wire.WireForm.require;

import java.util.List;
import squash.net.wire.CourtForms;
import squash.net.wire.In;
import squash.net.wire.WireForm;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.Racket;
import squash.sim.rules.Board;
import squash.sim.rules.Setup;

/** A court's report in versions 1 and 2, where a witness spoke in its own name. */
final class OldCourtForm {
    /** In place of the part, for a house bot that has been handed over. */
    private static final int SHARED_BOT = 3;

    private static final WireForm<Member.Handover> HANDOVER = record(Member.Handover.class, ID, COUNT);
    private static final WireForm<CourtReport.Occasion> OCCASION = oneOf(
            kind(CourtReport.Routine.class),
            kind(CourtReport.Echo.class, ID, INT),
            kind(CourtReport.Full.class, ID),
            kind(CourtReport.Witness.class, COUNT));

    private OldCourtForm() {}

    static WireForm<CourtReport> of(WireForm<Setup> setup, WireForm<Board> board) {
        WireForm<CourtConfig> config = record(
                CourtConfig.class,
                NAME,
                setup,
                GROUP,
                count(0, MAX),
                count(0, MAX),
                CourtForms.SKILL,
                readOnly(none -> BotStyle.ALL_ROUNDER),
                FLAG,
                FLAG);
        WireForm<List<Member>> roster = CourtForms.roster(readOnly(OldCourtForm::member));
        return record(
                CourtReport.class, record(CourtState.class, config, ID, COUNT, COUNT, COUNT, roster, board), OCCASION);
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
                shared ? in.next(HANDOVER) : null,
                CourtTime.ZERO,
                0);
    }
}
