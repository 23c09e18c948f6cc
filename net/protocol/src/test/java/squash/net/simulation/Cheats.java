package squash.net.simulation;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.ImpactReport;
import squash.net.wire.message.PlayerReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Move;
import squash.sim.player.Strike;

/** Ways to change what a process sends, as a modified game would. */
final class Cheats {
    static final UnaryOperator<Packet> TOO_MUCH_GAIN = strikes(strike -> with(
            strike,
            strike.at(),
            Hit.ofRacket(strike.hit().normal(), strike.hit().gain() * 3),
            strike.stance()));
    static final UnaryOperator<Packet> FROM_AFAR = strikes(
            strike -> with(strike, strike.at(), strike.hit(), strike.stance().plus(new Vec3(0, 0, -4))));
    static final UnaryOperator<Packet> POSTDATED =
            strikes(strike -> with(strike, strike.at().plus(5), strike.hit(), strike.stance()));
    static final UnaryOperator<Packet> BACKDATED = strikes(
            strike -> with(strike, strike.at().plus(-3).orLater(CourtTime.ZERO), strike.hit(), strike.stance()));

    /** Claims to run at 30 m/s. */
    static final UnaryOperator<Packet> SPRINTING = reports((header, report) -> {
        Move move = report.move();
        return new PlayerReport(
                report.name(),
                new Move(move.at(), move.from(), move.velocity(), new Vec3(30, 0, 0), 1),
                report.preparing(),
                report.wishes(),
                report.knows(),
                report.strikes(),
                null,
                Id.NOBODY,
                null,
                BodyLanguage.FRESH);
    });

    /** As a terrain: puts every impact 10 cm off. */
    static final UnaryOperator<Packet> CROOKED_WALLS = packet -> packet.message() instanceof ImpactReport impact
            ? new Packet(
                    packet.header(),
                    new ImpactReport(
                            impact.ball(),
                            impact.mark(),
                            impact.at(),
                            impact.surface(),
                            impact.point().plus(new Vec3(0.1, 0, 0)),
                            impact.normal(),
                            impact.factor()))
            : packet;

    /** As a terrain: changes what a court was founded with. */
    static final UnaryOperator<Packet> NEW_CONFIG = packet -> {
        if (!(packet.message() instanceof CourtReport report)) {
            return packet;
        }
        CourtState state = report.state();
        var config = new CourtConfig(
                "other", state.charter().setup(), state.charter().group(), 0, 0, 1, BotStyle.ALL_ROUNDER, false, false);
        return new Packet(
                packet.header(),
                new CourtReport(
                        new CourtState(
                                config,
                                state.terrain(),
                                state.epoch(),
                                state.revision() + 1,
                                state.heard(),
                                state.roster(),
                                state.board()),
                        report.occasion()));
    };

    /** Hits the ball again at once, after each true strike. */
    static final UnaryOperator<Packet> TWICE = reports((header, report) -> {
        if (report.strikes().isEmpty() || report.knows().size() != 1) {
            return report;
        }
        Strike first = report.strikes().get(0);
        var second = new Strike(
                first.ball(),
                first.by(),
                report.knows().get(0),
                header.time(),
                first.point(),
                first.hit(),
                first.stance());
        boolean due = header.time().isAfter(first.at());
        return new PlayerReport(
                report.name(),
                report.move(),
                report.preparing(),
                report.wishes(),
                report.knows(),
                due ? List.of(first, second) : List.of(first),
                null,
                Id.NOBODY,
                null,
                BodyLanguage.FRESH);
    });

    private Cheats() {}

    private static Strike with(Strike strike, CourtTime at, Hit hit, Vec3 stance) {
        return new Strike(strike.ball(), strike.by(), strike.answers(), at, strike.point(), hit, stance);
    }

    private static UnaryOperator<Packet> strikes(UnaryOperator<Strike> change) {
        return reports((header, report) -> new PlayerReport(
                report.name(),
                report.move(),
                report.preparing(),
                report.wishes(),
                report.knows(),
                report.strikes().stream().map(change).toList(),
                null,
                Id.NOBODY,
                null,
                BodyLanguage.FRESH));
    }

    private static UnaryOperator<Packet> reports(BiFunction<Header, PlayerReport, PlayerReport> change) {
        return packet -> packet.message() instanceof PlayerReport report
                ? new Packet(packet.header(), change.apply(packet.header(), report))
                : packet;
    }
}
