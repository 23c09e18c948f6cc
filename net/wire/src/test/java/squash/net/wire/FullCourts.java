package squash.net.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import squash.net.wire.message.Address;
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
import squash.sim.rules.Call;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** Courts with 16 players and 16 balls, and every number at its largest. */
final class FullCourts {
    private FullCourts() {}

    /** Points start again with each round, and a call leaves the tally out. */
    static CourtReport fullRound(Setup.Arcade setup) {
        CourtReport full = fullCourt(setup.inRoundsOf(Round.MAX_SECONDS));
        Board old = full.state().board();
        List<Seat> seats = Samples.each(16, index -> new Seat(Samples.player(index), 16_000, 16_000, index + 1));
        var target = new Round.Target(-25, 50, Samples.LATE.plus(-Round.MAX_SECONDS));
        var board = new Board(
                old.phase(),
                seats,
                List.of(),
                Map.of(),
                List.of(),
                Samples.each(
                        16,
                        index -> new InPlay(
                                new Opening(Samples.ball(index), Samples.MANY, Samples.LATE, new Start.Launch(0)),
                                16_000)),
                List.of(new Call(
                        Samples.MANY,
                        Samples.ball(0),
                        Samples.MANY,
                        new Verdict(Samples.LATE, Why.DEAD, null, null),
                        seats.stream()
                                .map(seat -> seat.scoring(seat.points(), 0))
                                .toList(),
                        Set.of())),
                Samples.MANY,
                Samples.LATE,
                null,
                new Round(Samples.MANY, Samples.LATE, List.of(target, target)),
                null,
                null,
                List.of(),
                CourtTime.ZERO);
        return new CourtReport(full.state().withBoard(board), full.occasion());
    }

    /** Every player has taken their seat back, and every ball is in play. The terrain cuts the calls down to one. */
    static CourtReport fullCourt(Setup setup) {
        var roster = new ArrayList<Member>();
        var address = new Address(-1, 65_535);
        for (int index = 0; index < 16; index++) {
            Colour colour = Colour.values()[index];
            roster.add(new Member(
                    Samples.player(index),
                    new Id(300 + index),
                    Part.PERSON,
                    Member.Standing.GUEST,
                    colour,
                    Racket.MAX_CM,
                    address,
                    null,
                    CourtTime.ZERO,
                    index == 0 ? 0 : index + 1));
            roster.add(new Member(
                    Samples.ball(index),
                    Samples.ball(index),
                    Part.BALL,
                    Member.Standing.GUEST,
                    colour,
                    Racket.REAL_CM,
                    address,
                    null,
                    CourtTime.ZERO,
                    0));
        }
        List<Seat> seats = Samples.each(16, index -> new Seat(Samples.player(index), Samples.MANY, 0, index + 1));
        var board = new Board(
                Board.Phase.PLAY,
                seats,
                List.of(),
                Map.of(),
                List.of(),
                Samples.each(
                        16,
                        index -> new InPlay(
                                new Opening(Samples.ball(index), Samples.MANY, Samples.LATE, new Start.Launch(-100)),
                                16_000)),
                List.of(new Call(
                        Samples.MANY,
                        Samples.ball(0),
                        Samples.MANY,
                        new Verdict(Samples.LATE, Why.DEAD, null, null),
                        seats,
                        Set.of())),
                Samples.MANY,
                Samples.LATE,
                null,
                null,
                null,
                null,
                List.of(),
                CourtTime.ZERO);
        return new CourtReport(
                new CourtState(
                        new CourtConfig(Samples.LONG_TITLE, setup, 15, 16, 16, 5, BotStyle.ALL_ROUNDER, true, true),
                        Samples.TERRAIN,
                        Samples.MANY,
                        100 * Samples.MANY,
                        32,
                        roster,
                        board),
                new CourtReport.Echo(Samples.ANN, -1));
    }
}
