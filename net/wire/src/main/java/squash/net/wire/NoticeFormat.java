package squash.net.wire;

import java.util.List;
import java.util.Objects;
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
    private static final int WAITING = 1;
    private static final int RESTING = 2;

    private NoticeFormat() {}

    static void write(Out out, Announce announce) {
        List<Announce.Player> players = announce.players();
        new CourtSummary(
                        announce.name(),
                        announce.setup().rules().label(),
                        players.size(),
                        announce.balls().size(),
                        announce.answers())
                .write(out);
        out.count(announce.group());
        CourtFormat.write(out, announce.setup());
        for (Announce.Player player : players) {
            out.name(player.name());
            out.choice(player.colour());
            out.count(player.side() << 1 | (player.bot() ? 1 : 0));
            out.count(player.points());
            out.count(player.games());
        }
        announce.balls().forEach(out::choice);
        out.field(WAITING, announce.waiting() == 0 ? null : announce.waiting(), Out::count);
        out.field(RESTING, announce.resting() == 0 ? null : announce.resting(), Out::count);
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
        CourtSummary summary = CourtSummary.read(in, Codec.VERSION);
        In.require(Math.max(summary.players(), summary.balls()) <= Member.MAX_OF_A_KIND, "a count is out of range");
        int group = in.count(0, Groups.COURTS - 1);
        Setup setup = CourtFormat.setup(in);
        List<Announce.Player> players = in.times(summary.players(), () -> player(in));
        List<Colour> balls = in.times(summary.balls(), () -> in.choice(Colour.values()));
        In.Fields fields = in.fields();
        return new Announce(
                summary.name(),
                group,
                setup,
                players,
                balls,
                summary.answers(),
                Objects.requireNonNullElse(fields.get(WAITING, In::count), 0),
                Objects.requireNonNullElse(fields.get(RESTING, In::count), 0));
    }

    private static Announce.Player player(In in) {
        String name = in.name();
        Colour colour = in.choice(Colour.values());
        int sideAndBot = in.count(0, Member.MAX_OF_A_KIND << 1 | 1);
        return new Announce.Player(name, colour, (sideAndBot & 1) != 0, in.count(), in.count(), sideAndBot >> 1);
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
