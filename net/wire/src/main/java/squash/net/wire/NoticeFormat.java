package squash.net.wire;

import squash.net.wire.message.Announce;
import squash.net.wire.message.Ask;
import squash.net.wire.message.Join;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.player.Racket;
import squash.sim.rules.Setup;

/** The bytes of announce, join and ask. */
final class NoticeFormat {
    private NoticeFormat() {}

    static void write(Out out, Announce announce) {
        out.name(announce.name());
        out.count(announce.group());
        CourtFormat.write(out, announce.setup());
        out.list(announce.players(), player -> {
            out.name(player.name());
            out.choice(player.colour());
            out.flag(player.bot());
            out.count(player.points());
            out.count(player.games());
            if (announce.setup().rules() == Setup.RuleSet.DOUBLES) {
                out.count(player.side());
            }
        });
        out.list(announce.balls(), out::choice);
        out.id(announce.answers());
        if (announce.waiting() + announce.resting() > 0) {
            out.count(announce.waiting());
            out.count(announce.resting());
        }
    }

    static void write(Out out, Join join) {
        out.choice(join.part());
        out.name(join.name());
        out.choiceOrNone(join.colour());
        out.count(join.racketCm());
    }

    static void write(Out out, Ask ask) {
        out.choice(ask.purpose());
        out.list(ask.who(), out::id);
    }

    static Announce announce(In in) {
        String name = in.name();
        int group = in.count(0, Groups.COURTS - 1);
        Setup setup = CourtFormat.setup(in);
        return new Announce(
                name,
                group,
                setup,
                in.list(
                        Member.MAX_OF_A_KIND,
                        () -> new Announce.Player(
                                in.name(),
                                in.choice(Colour.values()),
                                in.flag(),
                                in.count(),
                                in.count(),
                                setup.rules() == Setup.RuleSet.DOUBLES ? in.count(0, 2) : 0)),
                in.list(Member.MAX_OF_A_KIND, () -> in.choice(Colour.values())),
                in.id(),
                in.hasMore() ? in.count(0, Member.MAX_OF_A_KIND) : 0,
                in.hasMore() ? in.count(0, Member.MAX_OF_A_KIND) : 0);
    }

    static Join join(In in) {
        return new Join(
                in.choice(Part.values()),
                in.name(),
                in.choiceOrNone(Colour.values()),
                in.count(Racket.MIN_CM, Racket.MAX_CM));
    }

    static Ask ask(In in) {
        return new Ask(in.choice(Ask.Purpose.values()), in.list(2 * Member.MAX_OF_A_KIND, in::id));
    }
}
