package squash.net.wire;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import squash.net.wire.message.Announce;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Message;
import squash.net.wire.message.TournamentReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.Rivalry;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Withdrawal;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** The messages in which a handicap has bytes of its own. */
final class HandicapSamples {
    private HandicapSamples() {}

    static List<Message> all() {
        List<Seat> seats = List.of(new Seat(Samples.ANN, 5, 0, 1, 4), new Seat(Samples.BOB, 2, 1, 2));
        var rivalry = new Rivalry(Set.of(Samples.ANN), Set.of(Samples.BOB), 6, 11);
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
                null,
                null,
                null,
                null,
                List.of(rivalry),
                CourtTime.ZERO);
        var config = new CourtConfig(
                "hall", Samples.MATCH.withHandicap(true), 0, 0, 1, 1, BotStyle.ALL_ROUNDER, false, false);
        var cup = new TournamentSetup(
                "cup",
                TournamentSetup.Format.ROUND_ROBIN,
                4,
                5,
                2,
                3,
                BotStyle.ALL_ROUNDER,
                7,
                Setup.Bounce.PRO,
                true,
                false);
        var ahead = new Announce.Player("north", Colour.RED, false, 5, 0, 1, 4);
        return List.of(
                new Announce("hall", 0, config.setup(), List.of(ahead), List.of(), Id.NOBODY, 0, 0, null),
                new CourtReport(
                        new CourtState(config, Samples.TERRAIN, 0, 1, 0, List.of(), board), new CourtReport.Routine()),
                new TournamentReport(
                        Tournament.open(cup, 0),
                        Samples.TERRAIN,
                        0,
                        0,
                        0,
                        0,
                        Id.NOBODY,
                        Set.of(),
                        false,
                        Map.of(),
                        List.of()));
    }

    /** Doubles among a full roster, with all the rivalries that a court keeps. */
    static CourtReport fullCourt() {
        CourtReport full = FullCourts.fullCourt(Setup.doubles(Setup.MAX_POINTS, Setup.MAX_GAMES, Setup.Bounce.PRO)
                .withHandicap(true));
        Board old = full.state().board();
        List<Id> players = old.seats().stream().map(Seat::player).toList();
        List<Seat> seats = IntStream.range(0, 4)
                .mapToObj(place -> new Seat(players.get(place), 200, 8, 1 + place % 2, 98))
                .toList();
        var serve = new Start.Serve(players.subList(0, 2), players.subList(2, 4), ServiceBox.LEFT, true);
        Call last = old.calls().get(0);
        CourtTime late = old.nextAt();
        var rivalry = new Rivalry(
                Set.copyOf(serve.serving()), Set.copyOf(serve.receiving()), Rivalry.MAX_RALLIES, Rivalry.MAX_RALLIES);
        var board = new Board(
                Board.Phase.PLAY,
                seats,
                players.subList(4, players.size()),
                players.stream().collect(Collectors.toMap(player -> player, player -> 1000)),
                old.inPlay().stream()
                        .skip(1)
                        .map(rally -> rally.opening().ball())
                        .toList(),
                List.of(new InPlay(new Opening(last.ball(), last.rally(), late, serve), 0)),
                List.of(new Call(
                        last.number(), last.ball(), last.rally(), last.verdict(), seats, Set.of(Call.Remark.values()))),
                old.rallies(),
                late,
                serve,
                null,
                late,
                new Withdrawal(late, players.get(0), Withdrawal.Reason.QUIT, seats, Withdrawal.Outcome.SUBSTITUTED),
                Collections.nCopies(Board.RIVALRIES_KEPT, rivalry),
                late);
        return new CourtReport(full.state().withBoard(board), full.occasion());
    }
}
