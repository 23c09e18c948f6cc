package squash.net.wire;

import java.util.HashSet;
import java.util.List;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.bot.Bot;
import squash.sim.cave.CaveId;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.player.Racket;
import squash.sim.rules.Extras;
import squash.sim.rules.Round;
import squash.sim.rules.Setup;

/** The bytes of a court report. */
@SuppressWarnings("EnumOrdinal") // The golden bytes pin each enum's order.
final class CourtFormat {
    /** In place of the part, for a house bot that has been handed over. */
    private static final int SHARED_BOT = 3;

    private static final int CAVE = 1;
    private static final int COLLIDE = 2;
    private static final int SHARED_BOTS = 4;
    private static final int INTERFERENCE = 8;
    private static final int TOURNAMENT = 16;
    private static final int ROUNDS = 32;

    private CourtFormat() {}

    static void write(Out out, CourtReport report) {
        CourtState state = report.state();
        write(out, state.charter());
        out.id(state.terrain());
        out.count(state.epoch());
        out.count(state.revision());
        out.count(state.heard());
        out.list(state.roster(), member -> write(out, member));
        BoardFormat.write(out, state.board());
        write(out, report.occasion());
    }

    private static void write(Out out, CourtConfig charter) {
        out.name(charter.name());
        write(out, charter.setup());
        out.count(charter.group());
        out.count(charter.bots());
        out.count(charter.balls());
        out.count(charter.skill());
        out.flag(charter.botsStandIn());
        out.flag(charter.yields());
    }

    static void write(Out out, Setup setup) {
        if (!setup.extras().equals(Extras.NONE)) {
            out.extension();
            write(out, setup.extras());
        }
        out.choice(setup.rules());
        out.count(setup.walls());
        out.thousandths(setup.size().width());
        out.thousandths(setup.size().length());
        out.thousandths(setup.size().height());
        out.count(setup.points());
        out.count(setup.games());
        out.choice(setup.bounce());
    }

    private static void write(Out out, Extras extras) {
        CaveId cave = extras.cave();
        out.count((cave == null ? 0 : CAVE)
                | (extras.collide() ? COLLIDE : 0)
                | (extras.hasRounds() ? ROUNDS : 0)
                | (extras.sharedBots() ? SHARED_BOTS : 0)
                | (extras.interference() ? INTERFERENCE : 0)
                | (extras.tournament() ? TOURNAMENT : 0));
        if (cave != null) {
            out.whole(cave.seed());
            out.count(cave.generator());
            out.mark(cave.checksum());
        }
        if (extras.hasRounds()) {
            out.count(extras.roundSeconds());
        }
    }

    /** Part, standing and colour share a byte, since a full roster must fit one datagram. */
    private static void write(Out out, Member member) {
        out.id(member.id());
        out.id(member.voice());
        Member.Handover handover = member.handover();
        out.octet((handover == null ? member.part().ordinal() : SHARED_BOT) << 6
                | member.standing().ordinal() << 4
                | member.colour().ordinal());
        if (member.part().plays()) {
            out.count(member.racketCm());
        }
        if (handover == null) {
            out.address(member.address());
        } else {
            out.id(handover.runner());
            out.count(handover.number());
        }
    }

    private static void write(Out out, CourtReport.Occasion occasion) {
        if (occasion instanceof CourtReport.Echo echo) {
            out.count(1);
            out.id(echo.to());
            out.mark(echo.sequence());
        } else if (occasion instanceof CourtReport.Full full) {
            out.count(2);
            out.id(full.to());
        } else if (occasion instanceof CourtReport.Witness witness) {
            out.count(3);
            out.count(witness.silentMs());
        } else {
            out.count(0);
        }
    }

    static CourtReport report(In in) {
        var state = new CourtState(
                charter(in), in.id(), in.count(), in.count(), in.count(), roster(in), BoardFormat.board(in));
        return new CourtReport(
                state,
                switch (in.count(0, 3)) {
                    case 1 -> new CourtReport.Echo(in.id(), in.mark());
                    case 2 -> new CourtReport.Full(in.id());
                    case 3 -> new CourtReport.Witness(in.count());
                    default -> new CourtReport.Routine();
                });
    }

    private static CourtConfig charter(In in) {
        return new CourtConfig(
                in.name(),
                setup(in),
                in.count(0, Groups.COURTS - 1),
                in.count(0, Member.MAX_OF_A_KIND),
                in.count(0, Member.MAX_OF_A_KIND),
                in.count(Bot.MIN_SKILL, Bot.MAX_SKILL),
                in.flag(),
                in.flag());
    }

    private static Extras extras(In in) {
        int bits = in.count(1, CAVE | COLLIDE | SHARED_BOTS | INTERFERENCE | TOURNAMENT | ROUNDS);
        return new Extras(
                (bits & CAVE) == 0 ? null : new CaveId(in.whole(), in.count(), in.mark()),
                (bits & COLLIDE) != 0,
                (bits & SHARED_BOTS) != 0,
                (bits & INTERFERENCE) != 0,
                (bits & TOURNAMENT) != 0,
                (bits & ROUNDS) == 0 ? 0 : in.count(Round.MIN_SECONDS, Round.MAX_SECONDS));
    }

    static Setup setup(In in) {
        Extras extras = in.extension() ? extras(in) : Extras.NONE;
        return new Setup(
                in.choice(Setup.RuleSet.values()),
                in.count(),
                new Size(in.thousandths(), in.thousandths(), in.thousandths()),
                in.count(),
                in.count(),
                in.choice(Setup.Bounce.values()),
                extras);
    }

    private static List<Member> roster(In in) {
        List<Member> roster = in.list(2 * Member.MAX_OF_A_KIND, () -> member(in));
        var ids = new HashSet<Id>();
        var colours = new HashSet<List<Object>>();
        for (Member member : roster) {
            In.require(ids.add(member.id()), "a member is listed twice");
            In.require(colours.add(List.of(member.part().plays(), member.colour())), "a colour is given twice");
        }
        return roster;
    }

    private static Member member(In in) {
        Id id = in.id();
        Id voice = in.id();
        int packed = in.octet();
        boolean shared = packed >> 6 == SHARED_BOT;
        Part part = shared ? Part.BOT : Part.values()[packed >> 6];
        Member.Standing standing = Member.Standing.values()[packed >> 4 & 3];
        In.require(!shared || standing == Member.Standing.HOUSE, "only a house bot is handed over");
        int racketCm = part.plays() ? in.count(Racket.MIN_CM, Racket.MAX_CM) : Racket.REAL_CM;
        return new Member(
                id,
                voice,
                part,
                standing,
                Colour.values()[packed & 15],
                racketCm,
                shared ? null : in.address(),
                shared ? new Member.Handover(in.id(), in.count()) : null);
    }
}
