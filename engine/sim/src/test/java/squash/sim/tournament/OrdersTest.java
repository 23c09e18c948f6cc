package squash.sim.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import squash.sim.bot.BotStyle;
import squash.sim.court.Id;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;

/** The organiser's orders, latecomers, the plate and the turns at a window. */
final class OrdersTest {
    private static final Score WIN = new Score(2, 0, 22, 9, false);

    @Property(seed = "1", tries = 100)
    void withAPlateEveryoneHasTwoMatchesWhoeverComesLate(
            @ForAll @IntRange(min = 3, max = 16) int size, @ForAll int seed) {
        var random = new Random(seed);
        Tournament cup = open(TournamentSetup.Format.KNOCKOUT, size, seed, true).start();
        while (!cup.isOver()) {
            List<Fixture> due = Draw.of(cup).due();
            assertThat(due.stream().flatMap(fixture -> fixture.players().stream()))
                    .doesNotHaveDuplicates();
            Tournament before = cup.with(
                    due.get(random.nextInt(due.size())), random.nextBoolean() ? WIN : new Score(1, 2, 25, 30, false));
            cup = Latecomers.admit(
                            before, Entrant.houseBot("late " + before.results().size()), begun -> false)
                    .filter(more -> random.nextInt(3) == 0)
                    .orElse(before);
            assertThat(Draw.of(cup).decided()).hasSameSizeAs(before.results().keySet());
            assertThat(Latecomers.areInPlace(cup)).isTrue();
        }

        Draw draw = Draw.of(cup);
        assertThat(cup.names()).allSatisfy(name -> assertThat(draw.decided())
                .filteredOn(fixture -> fixture.has(name))
                .hasSizeGreaterThan(1));
        List<String> table = Standing.tableOf(draw).stream().map(Standing::name).toList();
        Fixture last =
                draw.in(Fixture.Section.MAIN).get(draw.in(Fixture.Section.MAIN).size() - 1);
        assertThat(table).startsWith(last.winner(), last.opponentOf(last.winner()));
        draw.in(Fixture.Section.THIRD_PLACE)
                .forEach(third -> assertThat(table.get(2)).isEqualTo(third.winner()));
    }

    @Property(seed = "1", tries = 40)
    void noWindowIsNeededInTwoPlaces(
            @ForAll TournamentSetup.Format format, @ForAll @IntRange(min = 3, max = 9) int size, @ForAll int seed) {
        var random = new Random(seed);
        Tournament cup = open(format, 0, seed, true);
        for (int number = 0; number < size; number++) {
            cup = cup.with(person("player " + number, 1 + random.nextInt(4)));
        }
        cup = cup.start();
        List<Fixture> on = List.of();
        while (!cup.isOver()) {
            Tournament called = Timetable.call(Draw.of(cup), begun -> false, entrant -> random.nextDouble());
            List<Fixture> due = Draw.of(called).due();
            assertThat(due).containsAll(on);
            assertThat(due.stream().flatMap(fixture -> fixture.players().stream()
                            .map(name -> called.entrant(name).orElseThrow().voice())
                            .distinct()))
                    .doesNotHaveDuplicates();
            on = due.subList(1, due.size());
            cup = called.with(due.get(0), WIN);
        }
    }

    @Test
    void thoseWhoHaveWaitedLongestGoFirst() {
        Tournament cup = open(TournamentSetup.Format.KNOCKOUT, 0, 1, false)
                .withEntrants(Stream.of("a", "b", "c", "d")
                        .map(name -> person(name, 1))
                        .toList())
                .start();

        assertThat(cup.names()).allSatisfy(patient -> assertThat(Draw.of(Timetable.call(
                                Draw.of(cup),
                                begun -> false,
                                entrant -> entrant.name().equals(patient) ? 9 : 1))
                        .due())
                .singleElement()
                .matches(due -> due.has(patient)));
    }

    @Test
    void aLatecomerMeetsEveryoneInARoundRobinUnlessItsFirstRoundIsOver() {
        Tournament cup = open(TournamentSetup.Format.ROUND_ROBIN, 4, 1, false).start();
        List<Fixture> first = Draw.of(cup).due();
        Tournament half = cup.with(first.get(0), WIN);

        Draw draw =
                Draw.of(Latecomers.admit(half, person("late", 1), begun -> true).orElseThrow());

        assertThat(draw.fixtures().stream().map(fixture -> Set.copyOf(fixture.players())))
                .hasSize(10)
                .doesNotHaveDuplicates();
        assertThat(draw.decided()).isEqualTo(Draw.of(half).decided());
        assertThat(draw.due()).contains(first.get(1));
        assertThat(Latecomers.admit(half.with(first.get(1), WIN), person("late", 1), begun -> true))
                .isEmpty();
    }

    @Test
    void aByeIsTakenOnlyUntilItsHolderHasBegun() {
        Tournament cup = open(TournamentSetup.Format.KNOCKOUT, 3, 1, false).start();
        Tournament inTheFinal = cup.with(Draw.of(cup).due().get(0), WIN);

        assertThat(Latecomers.admit(inTheFinal, person("late", 1), begun -> false))
                .isPresent();
        assertThat(Latecomers.admit(inTheFinal, person("late", 1), Fixture::isDue))
                .isEmpty();
    }

    @Test
    void aWalkoverAddsNoGamesOrPoints() throws Orders.Refused {
        Tournament cup = open(TournamentSetup.Format.ROUND_ROBIN, 4, 1, false).start();
        List<Fixture> first = Draw.of(cup).due();

        cup = after(cup, new Order.Award(first.get(0).first(), Order.IMPLIED))
                .with(first.get(1), new Score(2, 1, 30, 29, false));

        assertThat(Standing.tableOf(Draw.of(cup)))
                .startsWith(
                        new Standing(first.get(1).first(), 1, 0, 1, 1),
                        new Standing(first.get(0).first(), 1, 0, 0, 0));
    }

    @Test
    void aResultIsUndoneOnlyUntilSomethingIsPlayedOnItAndNeverComesBack() throws Orders.Refused {
        Tournament start = open(TournamentSetup.Format.KNOCKOUT, 4, 1, false).start();
        List<Fixture> semis = Draw.of(start).due();
        Tournament played = start.with(semis.get(0), WIN).with(semis.get(1), WIN);
        var undo = new Order.Undo(semis.get(0).second(), Order.IMPLIED);
        var news = new NewResults();
        news.newlyUndone(Draw.of(played));
        news.newResults(Draw.of(played));

        Tournament undone = after(played, undo);

        assertThat(undone.withResultsOf(played)).isEqualTo(undone);
        assertThat(undone.hasRoomFor(played)).isTrue();
        assertThat(news.newlyUndone(Draw.of(undone))).singleElement().matches(semis.get(0)::isThatOf);
        assertThat(Draw.of(undone).due()).singleElement().satisfies(again -> {
            assertThat(again.players()).isEqualTo(semis.get(0).players());
            assertThat(again.courtIn(new Id(1))).isNotEqualTo(semis.get(0).courtIn(new Id(1)));
            assertThat(played.hasRoomFor(undone.with(again, WIN))).isFalse();
        });
        assertThatThrownBy(() -> new Orders(Draw.of(played), Fixture::isDue).after(undo))
                .hasMessageContaining("played or begun");
        assertThatThrownBy(() -> after(played.with(Draw.of(played).due().get(0), WIN), undo))
                .hasMessageContaining("played or begun");
    }

    @Test
    void aNewNameChangesNeitherTheDrawNorACourt() throws Orders.Refused {
        Tournament cup = open(TournamentSetup.Format.KNOCKOUT, 4, 1, false).start();
        Fixture match = Draw.of(cup).due().get(0);

        Tournament renamed = after(cup, new Order.Rename(match.first().toUpperCase(Locale.ROOT), "ann"));

        assertThat(renamed.mark()).isEqualTo(cup.mark());
        assertThat(Draw.of(renamed).find(match).orElseThrow().first()).isEqualTo("ann");
        assertThatThrownBy(() -> after(renamed, new Order.Rename(match.second(), "ann")))
                .hasMessageContaining("someone else has entered");
        assertThatThrownBy(() -> after(renamed, new Order.Withdraw("bob")))
                .hasMessageStartingWith("nobody has entered as \"bob\", only");
    }

    @Test
    void theFirstTwoSeedsHaveTheByesAndCanMeetOnlyInTheFinal() throws Orders.Refused {
        Tournament cup = after(
                after(open(TournamentSetup.Format.KNOCKOUT, 6, 1, false), new Order.Seed("Bot 5", 1)),
                new Order.Seed("Bot 6", 2));

        Tournament started = after(cup, new Order.Begin());

        assertThat(Draw.of(started).fixtures())
                .filteredOn(fixture -> fixture.round() == 2)
                .map(Fixture::first)
                .containsExactly("Bot 5", "Bot 6");
        assertThatThrownBy(() -> after(started, new Order.Seed("Bot 1", 1))).hasMessageContaining("after the start");
    }

    @Test
    void allMatchesOfOneWhoIsWithdrawnAreWalkoversAtOnce() throws Orders.Refused {
        Draw draw = Draw.of(
                after(open(TournamentSetup.Format.ROUND_ROBIN, 5, 1, false).start(), new Order.Withdraw("Bot 2")));

        assertThat(draw.decided())
                .hasSize(4)
                .allMatch(fixture -> fixture.isWalkover()
                        && fixture.opponentOf(fixture.winner()).equals("Bot 2"));
    }

    private static Tournament after(Tournament cup, Order order) throws Orders.Refused {
        return new Orders(Draw.of(cup), begun -> false).after(order);
    }

    private static Entrant person(String name, int window) {
        return new Entrant(name, RosterPlayer.Kind.PERSON, new Id(window));
    }

    private static Tournament open(TournamentSetup.Format format, int bots, int seed, boolean plate) {
        return Tournament.open(
                new TournamentSetup(
                        "cup",
                        format,
                        TournamentSetup.UNTIL_TOLD,
                        11,
                        2,
                        3,
                        BotStyle.ALL_ROUNDER,
                        seed,
                        Setup.Bounce.LIVELY,
                        false,
                        plate),
                bots);
    }
}
