package squash.net.wire;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import squash.net.wire.message.Announce;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Message;
import squash.net.wire.message.PlayerReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.player.BodyLanguage;
import squash.sim.player.Move;
import squash.sim.player.ServiceBox;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/** The messages in which doubles has bytes of its own. */
final class DoublesSamples {
    private DoublesSamples() {}

    static List<Message> all() {
        List<Seat> seats = IntStream.range(0, 4)
                .mapToObj(place -> new Seat(new Id(place + 1), 3 + place % 2, 1, 1 + place % 2))
                .toList();
        var serve =
                new Start.Serve(List.of(new Id(1), new Id(3)), List.of(new Id(4), new Id(2)), ServiceBox.RIGHT, true);
        var board = new Board(
                Board.Phase.PLAY,
                seats,
                List.of(),
                Map.of(),
                List.of(),
                List.of(),
                List.of(),
                7,
                CourtTime.ZERO,
                serve,
                null,
                null,
                null,
                List.of(),
                CourtTime.ZERO);
        var charter = new CourtConfig(
                "hall", Setup.doubles(11, 2, Setup.Bounce.PRO), 0, 3, 1, 1, BotStyle.ALL_ROUNDER, true, true);
        var state = new CourtState(charter, new Id(9), 0, 1, 0, List.of(), board);
        var move = Move.standing(CourtTime.ZERO, Vec3.ZERO);
        var ann = new Announce.Player("ann", Colour.RED, false, 3, 1, 2, 0);
        return List.of(
                new Announce("hall", 0, charter.setup(), List.of(ann), List.of(), Id.NOBODY, 0, 0, null),
                new CourtReport(state, new CourtReport.Routine()),
                new PlayerReport(
                        "ann",
                        move,
                        null,
                        new Wishes(true, false, false, false, null, 2, null),
                        List.of(),
                        List.of(),
                        null,
                        Id.NOBODY,
                        null,
                        BodyLanguage.FRESH));
    }
}
