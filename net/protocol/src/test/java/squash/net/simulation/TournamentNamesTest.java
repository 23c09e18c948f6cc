package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.court.Id;
import squash.sim.game.Snapshot;
import squash.sim.tournament.TournamentSetup;

/** Two tournaments of one name become one before the start, and get names that differ after it. */
final class TournamentNamesTest {
    private final SimulatedLan lan = SimulatedLan.seeded(4);
    private final Club club = new Club(lan);

    @ParameterizedTest
    @ValueSource(doubles = {0, 1})
    void twoThatAreOpenBecomeOneWithAllTheirEntrants(double multicastLoss) {
        lan.conditions.multicastLoss = multicastLoss;
        Club.Attendee one = organise(0, "ann");
        Club.Attendee other = organise(1, "bob", "cat");

        lan.heal();
        lan.run(5);

        assertThat(club.attendees)
                .extracting(attendee -> attendee.progress.id())
                .containsOnly(one.progress.id());
        assertThat(other.tournament().names()).containsExactlyInAnyOrder("ann", "bob", "cat");
        assertThat(Stream.of(one, other).flatMap(organiser -> organiser.station.notes.stream()))
                .anyMatch(note -> note.contains("the two are now one"));
        club.withEntrants("dan").runToTheEnd();
    }

    @Test
    void aWindowThatMovesToTheOtherShowsOneKnockUpAndNotItsOldOneToo() {
        var shown = new HashMap<String, Set<Id>>();
        for (int side = 0; side < 2; side++) {
            organise(side);
            String name = side == 0 ? "ann" : "bob";
            Club.Attendee window = club.enter(name);
            window.station.side = side;
            window.member().showTo(update -> {
                if (update.state() instanceof Snapshot court) {
                    court.locals().forEach(me -> shown.computeIfAbsent(name, first -> new HashSet<>())
                            .add(me.id()));
                }
            });
            lan.run(3);
        }

        lan.heal();
        lan.run(5);
        shown.clear();
        lan.run(3);

        assertThat(club.attendee("ann").tournament().names()).containsExactlyInAnyOrder("ann", "bob");
        assertThat(shown.values()).hasSize(2).allSatisfy(players -> assertThat(players)
                .hasSize(1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void oneThatHasStartedKeepsItsDrawAndTheirNamesDiffer(int entered) {
        Club.Attendee one = organise(0, "ann", "bob", "cat", "dan");
        Club.Attendee other =
                organise(1, Stream.of("eve", "fay", "gus", "hal").limit(entered).toArray(String[]::new));

        lan.heal();
        lan.run(5);

        assertThat(Stream.of(one, other)
                        .map(organiser -> organiser.tournament().terms().name()))
                .containsExactlyInAnyOrder("cup", "cup 2");
        assertThat(club.attendees.stream()
                        .filter(attendee -> attendee.tournament().terms().name().equals("cup 2")))
                .allMatch(attendee ->
                        attendee.station.notes.stream().anyMatch(note -> note.endsWith("now called \"cup 2\"")));
        for (String name : List.of("ann", "eve")) {
            Id tournament = club.attendee(name).progress.id();
            lan.crash(name);
            assertThat(club.withEntrants(name).attendee(name).progress.id()).isEqualTo(tournament);
        }
    }

    @Test
    void anOrganiserGoesOnWithoutItsOnlyEntrantWhoMayComeBack() {
        Club.Attendee organiser = organise(0, "ann");

        lan.cutOff("ann");
        lan.run(15);
        assertThat(organiser.tournament().names()).isEmpty();
        club.withEntrants("bob");
        lan.heal();
        lan.run(5);

        assertThat(organiser.tournament().names()).containsExactly("bob", "ann");
    }

    @Test
    void anOrganiserThatWasCutOffFromTheStartJoinsItsOwnTournamentAgain() {
        Club.Attendee organiser = organise(0, "ann", "bob");
        Id id = organiser.progress.id();

        lan.cutOff(Club.ORGANISER);
        lan.run(5);
        club.withEntrants("cat", "dan");
        lan.run(10);
        lan.heal();
        club.runToTheEnd();

        assertThat(organiser.progress.id()).isEqualTo(id);
    }

    /** For four, on this side of a split. */
    private Club.Attendee organise(int side, String... entrants) {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 4, 3), 0);
        organiser.station.side = side;
        for (String name : entrants) {
            club.enter(name).station.side = side;
            lan.run(2);
        }
        return organiser;
    }
}
