package squash.launcher.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.TournamentProgress;
import squash.net.wire.message.Part;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Call;
import squash.sim.rules.MatchResult;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Order;
import squash.sim.tournament.Orders;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** How a tournament's opponents, and its undone matches, are written in the results. */
class HouseBotsTest {
    private static final TournamentSetup TERMS = new TournamentSetup(
            "cup",
            TournamentSetup.Format.ROUND_ROBIN,
            4,
            1,
            1,
            4,
            BotStyle.ALL_ROUNDER,
            0,
            Setup.Bounce.LIVELY,
            false,
            false);

    @Test
    void houseBotsHaveTheTournamentsLevelAndABotThatEnteredKeepsItsName(@TempDir Path folder) throws IOException {
        var file = new ResultsFile(folder.resolve("results.csv"));

        try (var keeper = new MatchKeeper(() -> file, complaint -> fail(complaint))) {
            var entrants = new ArrayList<>(Tournament.open(TERMS, 2).entrants());
            entrants.add(new Entrant("Bot 3", RosterPlayer.Kind.BOT, new Id(3)));
            entrants.add(new Entrant("ann", RosterPlayer.Kind.PERSON, new Id(4)));
            Tournament cup = new Tournament(TERMS, entrants, true, Map.of());
            var id = new Id(5);
            keeper.observer().accept(TournamentProgress.of(id, cup));
            for (Fixture match : Draw.of(cup).fixtures()) {
                if (match.has("ann")) {
                    beat(match.opponentOf("ann"), match.courtIn(id), TERMS.matchSetup(), keeper.observer());
                    cup = cup.with(
                            match,
                            match.first().equals("ann") ? new Score(1, 0, 1, 0, false) : new Score(0, 1, 0, 1, false));
                }
            }
            keeper.observer().accept(TournamentProgress.of(id, cup));
        }

        assertThat(file.records(complaint -> fail(complaint)))
                .containsExactlyInAnyOrder(
                        new OpponentRecord("ann", "Bot", 4, 2, 0), new OpponentRecord("ann", "Bot 3", 0, 1, 0));
    }

    @Test
    void anUndoneMatchCountsNoMoreThoughItsRowStaysAndAnEarlierProcessSavedIt(@TempDir Path folder) throws Exception {
        var file = new ResultsFile(folder.resolve("results.csv"));
        var id = new Id(5);
        Tournament open = Tournament.open(TERMS, 3).with(new Entrant("ann", RosterPlayer.Kind.PERSON, new Id(4)));
        Tournament won = beatTheNext(file, id, beatTheNext(file, id, open.start()));
        String before = Files.readString(file.path());
        Tournament undone = new Orders(Draw.of(won), begun -> false).after(new Order.Undo("ann", Order.IMPLIED));

        try (var keeper = new MatchKeeper(() -> file, complaint -> fail(complaint))) {
            keeper.observer().accept(atAnnsWindow(id, undone));
        }
        assertThat(file.records(complaint -> fail(complaint)))
                .containsExactly(new OpponentRecord("ann", "Bot", 4, 1, 0));

        beatTheNext(file, id, undone);
        assertThat(file.records(complaint -> fail(complaint)))
                .containsExactly(new OpponentRecord("ann", "Bot", 4, 2, 0));
        assertThat(file.path())
                .content(StandardCharsets.UTF_8)
                .startsWith(before)
                .containsOnlyOnce(",undone,");
    }

    private static Tournament beatTheNext(ResultsFile file, Id id, Tournament cup) {
        Fixture match = Draw.of(cup).nextOf("ann").orElseThrow();
        int first = match.first().equals("ann") ? 1 : 0;
        Tournament after = cup.with(match, new Score(first, 1 - first, first, 1 - first, false));
        try (var keeper = new MatchKeeper(() -> file, complaint -> fail(complaint))) {
            keeper.observer().accept(atAnnsWindow(id, cup));
            beat(match.opponentOf("ann"), match.courtIn(id), TERMS.matchSetup(), keeper.observer());
            keeper.observer().accept(atAnnsWindow(id, after));
        }
        return after;
    }

    private static TournamentProgress atAnnsWindow(Id id, Tournament cup) {
        return new TournamentProgress(id, Draw.of(cup), Id.NOBODY, List.of(), false, Map.of(0, "ann"));
    }

    static void beat(String name, Id court, Setup.Match setup, Consumer<Event> observer) {
        var ann = new Id(10 * court.value());
        var bot = new Id(ann.value() + 1);
        CourtTime at = CourtTime.ZERO;
        observer.accept(new CourtEvent.Ready(at, ann, "player", court, "ann v " + name, Colour.RED, setup));
        observer.accept(new CourtEvent.Joined(at, ann, Part.PERSON, "ann", Colour.RED));
        observer.accept(new CourtEvent.Joined(at, bot, Part.BOT, name, Colour.GRAY));
        List<Seat> score = List.of(new Seat(ann, 1, 1, 1), new Seat(bot, 0, 0, 2));
        var verdict = new Verdict(at, Why.NOT_UP, ann, null);
        observer.accept(new CourtEvent.Called(
                at, new Call(1, court, 1, verdict, score, Set.of(Call.Remark.GAME, Call.Remark.MATCH))));
        observer.accept(new Event.Agreed(ann, new MatchResult(at, 1)));
    }
}
