package squash.net.wire;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Keys;
import squash.net.wire.message.Message;
import squash.net.wire.message.TournamentReport;
import squash.sim.bot.BotStyle;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Proceedings;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** The messages of a tournament, small and at their largest. */
final class TournamentSamples {
    private static final Id ANN = new Id(0xA1A2A3A4);

    private TournamentSamples() {}

    static TournamentReport small() {
        var tournament = new Tournament(
                new TournamentSetup(
                        "cup",
                        TournamentSetup.Format.ROUND_ROBIN,
                        3,
                        11,
                        2,
                        3,
                        BotStyle.ALL_ROUNDER,
                        7,
                        Setup.Bounce.LIVELY,
                        false,
                        false),
                List.of(
                        Entrant.houseBot("Bot 1"),
                        new Entrant("ann", RosterPlayer.Kind.PERSON, ANN),
                        new Entrant("bob", RosterPlayer.Kind.BOT, new Id(2))),
                true,
                Map.of(0, new Score(2, 1, 30, 25, false), 2, new Score(0, 2, 0, 22, true)));
        return new TournamentReport(tournament, ANN, 1, 9, 2, 0, Id.NOBODY, Set.of(), false, Map.of(), List.of());
    }

    static TournamentReport largest() {
        var tournament = new Tournament(
                new TournamentSetup(
                        Samples.LONG_TITLE,
                        TournamentSetup.Format.ROUND_ROBIN,
                        16,
                        99,
                        9,
                        5,
                        BotStyle.ALL_ROUNDER,
                        -1,
                        Setup.Bounce.LIVELY,
                        false,
                        false),
                IntStream.range(10, 26)
                        .mapToObj(number -> new Entrant(
                                "é".repeat(11) + number,
                                RosterPlayer.Kind.PERSON,
                                new Id(-number),
                                -number,
                                number - 9,
                                Set.of(Entrant.Flag.OWN_SCREEN, Entrant.Flag.WITHDRAWN, Entrant.Flag.MOVABLE)))
                        .toList(),
                true,
                IntStream.range(0, 120)
                        .boxed()
                        .collect(Collectors.toMap(
                                number -> number,
                                number -> new Score(9, 8, Score.MAX_POINTS, Score.MAX_POINTS, false))),
                new Proceedings(
                        Map.of(119, Proceedings.MAX_UNDONE),
                        Set.of(112, 113, 114, 115, 116, 117, 118, 119),
                        true,
                        Proceedings.ORDERS - 1));
        return new TournamentReport(
                tournament,
                ANN,
                1 << 30,
                1 << 30,
                16,
                TournamentReport.MAX_SILENT_MS,
                ANN,
                tournament.results().keySet(),
                true,
                Map.of(),
                List.of());
    }

    static Entry entry(String name, int points) {
        return new Entry(
                name,
                RosterPlayer.Kind.PERSON,
                ANN,
                Entry.Stage.ON_COURT,
                new Id(5),
                new Score(1, 0, points, points, false),
                0,
                0,
                0,
                false,
                false,
                null,
                0);
    }

    static List<Message> all() {
        return List.of(
                small(),
                entry("ann", 11),
                new Announce(
                        "ann v bob",
                        3,
                        small().tournament().terms().matchSetup(),
                        List.of(),
                        List.of(),
                        Id.NOBODY,
                        0,
                        0,
                        null));
    }

    static Keys largestKeys() {
        return new Keys(
                IntStream.range(0, 32)
                        .boxed()
                        .collect(Collectors.toMap(Samples::player, index -> new Fingerprint(index))),
                Samples.each(Keys.MAX_FORMER, Fingerprint::new),
                new Fingerprint(-1));
    }
}
