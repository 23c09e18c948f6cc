package squash.net.wire;

import java.util.List;
import java.util.Map;
import java.util.Set;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.interference.Decision;
import squash.sim.interference.Finding;
import squash.sim.interference.Reason;
import squash.sim.player.Appeal;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Move;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** The messages in which a referee for interference has bytes of its own. */
final class InterferenceSamples {
    private InterferenceSamples() {}

    static List<Message> all() {
        var ann = new Id(1);
        var bob = new Id(2);
        List<Seat> seats = List.of(new Seat(ann, 3, 1, 1), new Seat(bob, 4, 0, 2));
        CourtTime at = CourtTime.ofSeconds(61.5);
        var ball = new Vec3(2.5, 0.75, 7);
        Map<Id, Vec3> places = Map.of(ann, new Vec3(1.75, 0, 7), bob, new Vec3(2.25, 0, 4));
        var decision = new Decision(Finding.IN_THE_LINE, Reason.FRONT_WALL, ann, at, ball, ball, places);
        var call = new Call(7, new Id(3), 7, new Verdict(at.plus(1), Why.STROKE, ann, decision), seats, Set.of());
        var board = new Board(
                Board.Phase.PLAY,
                seats,
                List.of(),
                Map.of(),
                List.of(),
                List.of(),
                List.of(call),
                7,
                at,
                null,
                null,
                null,
                null,
                List.of(),
                CourtTime.ZERO);
        Setup.Match setup = Setup.match(11, 2, Setup.Bounce.PRO).callingInterference(true);
        var state = new CourtState(
                new CourtConfig("hall", setup, 0, 1, 1, 1, BotStyle.ALL_ROUNDER, true, true),
                new Id(9),
                0,
                1,
                0,
                List.of(),
                board);
        var appeal = new Appeal(-5, at, new Vec3(0, 0, -1), 0.125, Map.of(bob, places.get(bob)));
        return List.of(
                new CourtReport(state, new CourtReport.Routine()),
                new PlayerReport(
                        "ann",
                        Move.standing(at, places.get(ann)),
                        null,
                        Wishes.READY.with(appeal),
                        List.of(),
                        List.of(),
                        null,
                        Id.NOBODY,
                        null,
                        BodyLanguage.FRESH));
    }
}
