package squash.net.wire;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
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
import squash.sim.rules.Round;
import squash.sim.rules.Setup;

/** The bytes of a court report. */
@SuppressWarnings("EnumOrdinal") // The golden bytes pin each enum's order.
public final class CourtFormat {
    /** In place of the part, for a house bot that has been handed over. */
    private static final int SHARED_BOT = 3;

    private static final int ROUND_SECONDS = 1;

    private CourtFormat() {}

    static void write(Out out, CourtReport report) {
        CourtState state = report.state();
        write(out, report.occasion());
        write(out, state.charter());
        out.id(state.terrain());
        out.count(state.epoch());
        out.count(state.revision());
        out.count(state.heard());
        out.list(state.roster(), member -> write(out, member));
        BoardFormat.write(out, state.board());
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
        out.flags(
                setup instanceof Setup.Match,
                setup.cave() != null,
                setup.collide(),
                setup.interference(),
                setup.sharedBots());
        CaveId cave = setup.cave();
        if (setup instanceof Setup.Match match) {
            out.choice(match.format());
            out.count(match.points());
            out.count(match.games());
            out.choice(match.bounce());
        } else if (cave != null) {
            out.whole(cave.seed());
            out.count(cave.generator());
            out.mark(cave.checksum());
        } else {
            out.count(setup.walls());
            out.thousandths(setup.size().width());
            out.thousandths(setup.size().length());
            out.thousandths(setup.size().height());
        }
        setup.roundSeconds().ifPresent(seconds -> out.field(ROUND_SECONDS, seconds, Out::count));
        out.endOfFields();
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
        CourtReport.Occasion occasion = occasion(in);
        var state = new CourtState(
                config(in, CourtFormat::setup),
                in.id(),
                in.count(),
                in.count(),
                in.count(),
                roster(in),
                BoardFormat.board(in));
        return new CourtReport(state, occasion);
    }

    public static CourtReport.Occasion occasion(In in) {
        return switch (in.count(0, 3)) {
            case 1 -> new CourtReport.Echo(in.id(), in.mark());
            case 2 -> new CourtReport.Full(in.id());
            case 3 -> new CourtReport.Witness(in.count());
            default -> new CourtReport.Routine();
        };
    }

    public static CourtConfig config(In in, Function<In, Setup> setup) {
        return new CourtConfig(
                in.name(),
                setup.apply(in),
                in.count(0, Groups.COURTS - 1),
                in.count(0, Member.MAX_OF_A_KIND),
                in.count(0, Member.MAX_OF_A_KIND),
                in.count(Bot.MIN_SKILL, Bot.MAX_SKILL),
                in.flag(),
                in.flag());
    }

    static Setup setup(In in) {
        In.Flags is = in.flags(5);
        if (is.at(0)) {
            var match = new Setup.Match(
                    in.choice(Setup.Format.values()),
                    in.count(),
                    in.count(),
                    in.choice(Setup.Bounce.values()),
                    is.at(3),
                    is.at(4));
            in.fields();
            return match;
        }
        Setup.Arena arena = is.at(1)
                ? new Setup.Cavern(new CaveId(in.whole(), in.count(), in.mark()))
                : new Setup.Box(in.count(), new Size(in.thousandths(), in.thousandths(), in.thousandths()));
        var endless = new Setup.Arcade(arena, is.at(2), OptionalInt.empty(), is.at(4));
        Integer seconds = in.fields().get(ROUND_SECONDS, field -> field.count(Round.MIN_SECONDS, Round.MAX_SECONDS));
        return seconds == null ? endless : endless.inRoundsOf(seconds);
    }

    public static List<Member> roster(In in) {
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
