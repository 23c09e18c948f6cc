package squash.net.wire.legacy;

import com.esotericsoftware.kryo.io.Input;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import squash.net.wire.BallFormat;
import squash.net.wire.BoardFormat;
import squash.net.wire.CourtFormat;
import squash.net.wire.CourtSummary;
import squash.net.wire.DecisionFormat;
import squash.net.wire.Format;
import squash.net.wire.Groups;
import squash.net.wire.In;
import squash.net.wire.PlayerFormat;
import squash.net.wire.message.Announce;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.net.wire.message.RallyHistory;
import squash.sim.cave.CaveId;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.flight.Stroke;
import squash.sim.interference.Decision;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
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

/**
 * The messages whose bytes were different in versions 1 and 2. Version 2 is version 1 with further parts, each behind
 * the byte 7F, at a place where version 1 has a smaller count. Before today's reader of any value changes, it is
 * copied here.
 */
final class OldFormat {
    private static final int EXTENSION = 0x7F;
    private static final int MAX = Member.MAX_OF_A_KIND;

    /** In a knock-up, a next step that is this long after the ball's opening was the limit for getting ready. */
    private static final double NEXT_FEED_SECONDS = 0.3;

    private final Input input;
    private final In in;

    OldFormat(Input input) {
        this.input = input;
        in = new In(input);
    }

    Message read(Message.Type type, int version) {
        return switch (type) {
            case ANNOUNCE -> announce(version);
            case COURT ->
                new CourtReport(
                        new CourtState(
                                CourtFormat.config(in, same -> setup()),
                                in.id(),
                                in.count(),
                                in.count(),
                                in.count(),
                                CourtFormat.roster(in),
                                board()),
                        CourtFormat.occasion(in));
            case PLAYER -> player();
            case BALL -> ball();
            default -> Format.of(type).read(in);
        };
    }

    private Announce announce(int version) {
        if (version > 1) {
            CourtSummary.read(in, version);
        }
        String name = in.name();
        int group = in.count(0, Groups.COURTS - 1);
        Setup setup = setup();
        boolean hasSides = setup.rules() == Setup.RuleSet.DOUBLES;
        return new Announce(
                name,
                group,
                setup,
                in.list(
                        MAX,
                        () -> new Announce.Player(
                                in.name(),
                                in.choice(Colour.values()),
                                in.flag(),
                                in.count(),
                                in.count(),
                                hasSides ? in.count(0, 2) : 0)),
                in.list(MAX, () -> in.choice(Colour.values())),
                in.id(),
                countIfAny(),
                countIfAny());
    }

    /** The extras were: a cave, balls that collide, shared bots, interference, a tournament, and rounds. */
    private Setup setup() {
        In.Flags has = isExtended() ? in.flags(6) : new In.Flags(0);
        CaveId cave = has.at(0) ? new CaveId(in.whole(), in.count(), in.mark()) : null;
        OptionalInt round =
                has.at(5) ? OptionalInt.of(in.count(Round.MIN_SECONDS, Round.MAX_SECONDS)) : OptionalInt.empty();
        Setup.RuleSet rules = in.choice(Setup.RuleSet.values());
        var box = new Setup.Box(in.count(), new Size(in.thousandths(), in.thousandths(), in.thousandths()));
        Setup.Format format = rules == Setup.RuleSet.DOUBLES
                ? Setup.Format.DOUBLES
                : has.at(4) ? Setup.Format.FIXTURE : Setup.Format.SINGLES;
        var match =
                new Setup.Match(format, in.count(), in.count(), in.choice(Setup.Bounce.values()), has.at(3), has.at(2));
        return rules == match.rules()
                ? match
                : new Setup.Arcade(cave == null ? box : new Setup.Cavern(cave), has.at(1), round, has.at(2));
    }

    private Board board() {
        Round round = isExtended() ? BoardFormat.round(in) : null;
        Board.Phase phase = in.choice(Board.Phase.values());
        List<Seat> seats = seats();
        List<Id> line = in.list(MAX, in::id);
        Map<Id, Integer> wins = BoardFormat.wins(in);
        List<Id> queue = in.list(MAX, in::id);
        List<InPlay> inPlay = in.list(MAX, () -> new InPlay(opening(), in.count()));
        List<Call> calls = in.list(Board.CALLS_KEPT, this::call);
        int rallies = in.count();
        CourtTime nextAt = in.time();
        boolean isALimit = phase == Board.Phase.KNOCK_UP
                && !inPlay.isEmpty()
                && nextAt.isAfter(inPlay.get(0).opening().at().plus(NEXT_FEED_SECONDS));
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
                in.flag() ? serve() : null,
                round,
                isALimit ? nextAt : null,
                null);
    }

    private List<Seat> seats() {
        boolean hasSides = isExtended();
        return BoardFormat.seats(in, in.count(0, MAX), hasSides);
    }

    private Opening opening() {
        return BoardFormat.opening(in, same -> serve());
    }

    private Start.Serve serve() {
        List<Id> partners = in.times(isExtended() ? 2 : 0, in::id);
        return new Start.Serve(side(partners, 0), side(partners, 1), in.choice(ServiceBox.values()), in.flag());
    }

    private List<Id> side(List<Id> partners, int index) {
        return partners.isEmpty() ? List.of(in.id()) : List.of(in.id(), partners.get(index));
    }

    private Call call() {
        return new Call(
                in.count(),
                in.id(),
                in.count(),
                verdict(),
                seats(),
                Set.copyOf(in.list(Call.Remark.values().length, () -> in.choice(Call.Remark.values()))));
    }

    private Verdict verdict() {
        CourtTime at = in.time();
        Decision decision = isExtended() ? DecisionFormat.decision(in) : null;
        return BoardFormat.checked(new Verdict(at, in.choice(Why.values()), in.flag() ? in.id() : null, decision));
    }

    private PlayerReport player() {
        return new PlayerReport(
                in.name(),
                PlayerFormat.move(in),
                in.choiceOrNone(Shot.values()),
                wishes(),
                in.list(MAX, in::mark),
                in.list(PlayerReport.MAX_STRIKES, () -> PlayerFormat.strike(in, same -> hit(false))));
    }

    /** Four wishes, whether an appeal follows, and above those the side. */
    private Wishes wishes() {
        var has = new In.Flags(in.count(0, 2 << 5 | 31));
        return new Wishes(
                has.at(0),
                has.at(1),
                has.at(2),
                has.at(3),
                in.choiceOrNone(ServiceBox.values()),
                has.bits() >> 5,
                has.at(4) ? DecisionFormat.appeal(in) : null);
    }

    private BallReport ball() {
        Id ball = in.id();
        String name = in.name();
        List<Vec3> motion = in.times(3, in::vector);
        boolean collides = isExtended();
        CourtTime sealedUntil = collides ? in.time() : CourtTime.ZERO;
        List<RallyHistory> rallies = in.list(
                BallReport.MAX_CHAPTERS,
                () -> new RallyHistory(in.count(), opening(), strokes(collides), in.time(), in.list(MAX, in::id)));
        return new BallReport(ball, name, motion.get(0), motion.get(1), motion.get(2), rallies, sealedUntil);
    }

    private List<Stroke> strokes(boolean collides) {
        return BallFormat.inOrder(in.list(
                BallReport.MAX_STROKES,
                () -> new Stroke(in.count(), in.time(), in.id(), in.vector(), hit(collides), in.vector())));
    }

    /** A gain of 0 stood for another ball where balls collide, and elsewhere for a body. */
    private Hit hit(boolean collides) {
        Hit hit = Hit.ofRacket(in.normal(), in.real(0, PlayerFormat.MAX_GAIN));
        return hit.gain() != 0 ? hit : collides ? Hit.ofBall(hit.normal()) : Hit.BODY;
    }

    private boolean isExtended() {
        boolean follows = input.readByteUnsigned() == EXTENSION;
        input.setPosition(input.position() - (follows ? 0 : 1));
        return follows;
    }

    private int countIfAny() {
        return input.position() < input.limit() ? in.count(0, MAX) : 0;
    }
}
