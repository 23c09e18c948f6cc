package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.Event;
import squash.net.wire.message.Message;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;
import squash.sim.rules.Call;
import squash.sim.tournament.Absence;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Order;
import squash.sim.tournament.TournamentSetup;

/** People who share windows, get ready, come late, and have an organiser. */
final class ClubNightTest {
    private final SimulatedLan lan = SimulatedLan.seeded(5);
    private final Club club = new Club(lan);

    @ParameterizedTest
    @ValueSource(longs = {0, 1})
    void oneResultHoldsThroughOrdersAndFaults(long seed) {
        assertThat(ClubNightSchedule.run(seed)).isNotEmpty();
    }

    @Test
    void fivePeopleTakeTurnsAtTwoWindowsAndAPhone() {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.ROUND_ROBIN, 5, 1), 0);
        Club.Attendee left = club.shared(Club.HASTY, "ann", "bob");
        club.shared(Club.HASTY, "cat", "dan");
        var onThePhone = new HashSet<String>();
        organiser.member().seat(7, Club.person("eve"), update -> {
            if (update.state() instanceof Snapshot court
                    && court.locals().stream().anyMatch(local -> local.seat() == 7)) {
                onThePhone.add(court.courtName());
            }
        });
        organiser.member().intend(7, Club.HASTY);

        lan.runUntil(
                "two play each other at one window",
                300,
                () -> left.glimpse != null
                        && left.glimpse.state() instanceof Snapshot court
                        && court.locals().size() == 2);
        club.runToTheEnd();

        assertThat(organiser.progress.seats()).isEqualTo(Map.of(7, "eve"));
        assertThat(onThePhone).hasSize(4);
        assertThat(left.results).hasSize(10).noneMatch(Fixture::isWalkover);
        assertThat(left.station.stored).hasSize(8).allSatisfy(row -> assertThat(left.results)
                .filteredOn(result ->
                        result.courtIn(left.progress.id()).equals(row.match().court()))
                .singleElement()
                .matches(result -> result.winner().equals(row.me().name()) == row.isWon()));
        assertThat(left.station.calls())
                .filteredOn(call -> call.remarks().contains(Call.Remark.MATCH))
                .isNotEmpty();
    }

    @Test
    void aMatchWaitsUntilItsPeopleAreReadyAndTheBoardNamesWhoIsNot() {
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 4, 1), 3);
        Club.Attendee board = club.board();
        Club.Attendee ann = club.shared(Intent.IDLE, "ann");

        lan.run(115);
        assertThat(board.progress.upNext()).singleElement().matches(next -> next.has("ann"));
        assertThat(board.progress.absent(Absence.Reason.AWAITED)).isEmpty();
        lan.run(10);
        assertThat(board.progress.absent(Absence.Reason.AWAITED)).containsExactly("ann");
        assertThat(ann.station.calls()).isEmpty();

        ann.member().intend(0, Club.HASTY);
        lan.runUntil("her match is played", 60, () -> board.results.stream().anyMatch(result -> result.has("ann")));
    }

    @Test
    void aWindowKnocksUpUntilTheStartAndSendsNothingOfIt() {
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 4, 1), 0);
        Club.Attendee ann = club.shared(Intent.IDLE, "ann");
        var types = new HashSet<Message.Type>();
        lan.tap(sent -> types.add(sent.packet().message().type()));

        lan.run(5);

        assertThat(ann.glimpse.state()).isInstanceOfSatisfying(Snapshot.class, court -> {
            assertThat(court.locals()).hasSize(1);
            assertThat(court.rallies()).hasSize(1);
        });
        assertThat(types)
                .isSubsetOf(Message.Type.QUERY, Message.Type.TOURNAMENT, Message.Type.ENTRY, Message.Type.KEYS);
    }

    @Test
    void duringAPauseTheMatchThatIsOnEndsAndNoOtherBegins() {
        Club.Attendee organiser = threeHaveStarted(3);
        lan.run(3);

        assertThat(organiser.order(new Order.Pause(true))).isEmpty();
        lan.runUntil("it has ended", 100, () -> !organiser.results.isEmpty());
        lan.run(30);
        assertThat(organiser.results).hasSize(1);
        assertThat(club.attendee("ann").progress.draw().due()).isEmpty();

        assertThat(organiser.order(new Order.Pause(false))).isEmpty();
        club.runToTheEnd();
    }

    @Test
    void anAwardIsUndoneByAnOrganiserWhoHasRejoinedAndEveryoneIsTold() {
        Club.Attendee first = threeHaveStarted(2);
        Club.Attendee board = club.board();
        Fixture match = first.progress.draw().due().get(0);
        assertThat(first.order(new Order.Pause(true))).isEmpty();
        assertThat(first.order(new Order.Award(match.first(), Order.IMPLIED))).isEmpty();
        lan.run(3);
        lan.crash(Club.ORGANISER);
        lan.run(8);
        Club.Attendee again = club.organise(first.tournament().terms(), 0);
        lan.run(2);

        assertThat(club.attendee("ann").order(new Order.Undo(match.first(), Order.IMPLIED)))
                .isPresent();
        assertThat(again.order(new Order.Undo(match.first(), Order.IMPLIED))).isEmpty();
        lan.run(2);

        assertThat(club.running())
                .hasSize(5)
                .allSatisfy(told -> assertThat(told.undone).singleElement().matches(match::isThatOf));
        assertThat(again.order(new Order.Pause(false))).isEmpty();
        club.runToTheEnd();
        assertThat(board.progress.draw().decided()).hasSize(2).noneMatch(Fixture::isWalkover);
    }

    @Test
    void aPlayerIsRenamedInTheMiddleOfAMatchAndFinishesItOnAnotherMachine() {
        Club.Attendee organiser = threeHaveStarted(5);
        Fixture match = organiser.progress.draw().due().get(0);
        Station stayer = lan.station(match.first());
        lan.runUntil("two points are played", 60, () -> stayer.calls().size() == 2);

        assertThat(organiser.order(new Order.Rename(match.second(), "zoe"))).isEmpty();
        lan.run(1);
        assertThat(club.attendee(match.second()).progress.seats()).containsValue("zoe");
        lan.crash(match.second());
        Station refused = club.enter("zoe").station;
        lan.run(10);
        assertThat(refused.failure).contains("have the organiser move the place");
        assertThat(organiser.order(new Order.Relocate("zoe"))).isEmpty();
        club.enter("zoe");
        club.runToTheEnd();

        Fixture played = organiser.results.get(0);
        assertThat(played.players()).containsExactly(match.first(), "zoe");
        assertThat(played.isWalkover()).isFalse();
        assertThat(stayer.calls().stream()
                        .takeWhile(call -> !call.remarks().contains(Call.Remark.MATCH))
                        .filter(call -> call.verdict().winner() != null))
                .hasSize(played.score().firstPoints() + played.score().secondPoints() - 1);
    }

    @Test
    void aPlaceThatIsToBeMovedIsKeptForTenMinutes() {
        Club.Attendee organiser = threeHaveStarted(5);
        Fixture match = organiser.progress.draw().due().get(0);
        lan.runUntil(
                "two points are played",
                60,
                () -> lan.station(match.first()).calls().size() == 2);
        lan.crash(match.second());
        lan.run(30);

        assertThat(organiser.order(new Order.Relocate(match.second()))).isEmpty();
        lan.run(560);
        assertThat(organiser.results).isEmpty();

        lan.run(20);
        assertThat(organiser.results.get(0)).matches(Fixture::isWalkover);
    }

    @Test
    void aMatchIsFinishedOnAnotherMachineLongAfterItsSeatHasRunOut() {
        Club.Attendee organiser = threeHaveStarted(5);
        Fixture match = organiser.progress.draw().due().get(0);
        lan.runUntil(
                "two points are played",
                60,
                () -> lan.station(match.first()).calls().size() == 2);
        assertThat(organiser.order(new Order.Rename(match.second(), "zoe"))).isEmpty();
        lan.crash(match.second());
        lan.run(10);
        assertThat(organiser.order(new Order.Relocate("zoe"))).isEmpty();

        lan.run(120);
        club.enter("zoe");
        club.runToTheEnd();

        assertThat(organiser.results.get(0)).matches(played -> played.has("zoe") && !played.isWalkover());
    }

    @Test
    void theFirstLatecomerTakesTheByeAndTheSecondWatches() {
        Club.Attendee organiser = threeHaveStarted(11);

        club.withEntrants("dan");
        Club.Attendee eve = club.shared(Club.HASTY, "eve");
        lan.run(8);

        assertThat(organiser.progress.draw().due()).hasSize(2);
        assertThat(eve.refusals).singleElement().matches(refusal -> refusal.reason()
                .contains("has started without you"));
        assertThat(eve.glimpse.state()).isInstanceOfSatisfying(Snapshot.class, court -> assertThat(court.players())
                .hasSize(2));
        assertThat(eve.progress.seats()).isEmpty();
    }

    @Test
    void beforeTheStartAPlaceIsFreedByAWithdrawalOrByLeavingASeat() {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 8, 1), 1);
        Club.Attendee window = club.shared(Intent.IDLE, "ann", "bob", "cat");
        lan.run(3);

        window.member().unseat(1);
        assertThat(organiser.order(new Order.Withdraw("cat"))).isEmpty();
        assertThat(organiser.order(new Order.Withdraw("Bot 1"))).isEmpty();
        window.member().seat(3, Club.person("ann"));
        lan.run(3);

        assertThat(organiser.tournament().names()).containsExactly("ann");
        assertThat(window.refusals).map(Event.SeatRefused::seat).containsExactlyInAnyOrder(2, 3);
    }

    @Test
    void withNoMajorityAnOrderThatDecidesAMatchChangesNothing() {
        Club.Attendee organiser = threeHaveStarted(11);
        lan.cutOff("ann", "bob");
        lan.run(4);

        assertThat(organiser.order(new Order.Withdraw("ann")).orElseThrow()).contains("too few entrants can be heard");
        lan.heal();
        lan.run(10);

        assertThat(club.running())
                .allMatch(member -> member.tournament().stillIn().size() == 3);
    }

    @Test
    void aResumedTournamentKeepsItsResultsAndAwaitsItsPeopleAtAnyMachine() {
        Club.Attendee organiser = threeHaveStarted(1);
        lan.runUntil("there is a result", 60, () -> !organiser.results.isEmpty());
        club.running().forEach(member -> lan.crash(member.station.name));
        lan.accounts = name -> "another of " + name;

        Club.Attendee again = club.organise(organiser.tournament().vacated());
        lan.run(100);
        club.shared(Club.HASTY, "ann", "bob", "cat");
        club.runToTheEnd();

        assertThat(again.results)
                .hasSize(2)
                .startsWith(organiser.results.get(0))
                .noneMatch(Fixture::isWalkover);
    }

    private Club.Attendee threeHaveStarted(int points) {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 3, points), 0);
        club.withEntrants("ann", "bob", "cat").firstMatch();
        return organiser;
    }
}
