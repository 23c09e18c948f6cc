package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.TournamentListing;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Address;
import squash.net.wire.message.Entry;
import squash.net.wire.message.TournamentReport;
import squash.sim.bot.BotStyle;
import squash.sim.game.Snapshot;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Order;
import squash.sim.tournament.Score;
import squash.sim.tournament.TournamentSetup;

/** Tournaments in virtual time. {@code tools/simulate tournaments} runs many more schedules. */
final class TournamentTest {
    private final SimulatedLan lan = SimulatedLan.seeded(3);
    private final Club club = new Club(lan);

    @ParameterizedTest
    @ValueSource(longs = {141, 258, 5008, 5052})
    void everyPromiseHoldsInTheRarestRaces(long seed) {
        assertThat(TournamentSchedule.run(seed)).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3})
    @Tag("full")
    void everyPromiseHoldsThroughAMixOfFaults(long seed) {
        assertThat(TournamentSchedule.run(seed)).isNotEmpty();
    }

    @Test
    void allPairsPlayAtOnceAndNobodyWaitsTenSecondsAndTheBoardIsSilent() {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 4, 2), 0);
        Club.Attendee board = club.board();
        club.withEntrants("ann", "bob", "cat", "dan");
        long sentAtFirst = board.station.datagramsSent;
        lan.runUntil(
                "the board has two scores",
                10,
                () -> board.overview.courts().stream()
                                .filter(court -> court.players().size() == 2)
                                .count()
                        == 2);
        club.runToTheEnd();

        assertThat(club.attendees)
                .allSatisfy(attendee -> assertThat(attendee.results).hasSize(3).isEqualTo(organiser.results));
        Station champion = lan.station(organiser.champions.get(0).get(0));
        int serve = champion.events.lastIndexOf(champion.ready());
        while (!(champion.events.get(serve) instanceof CourtEvent.Struck struck && struck.rally() > 0)) {
            serve++;
        }
        assertThat(champion.toldAt.get(serve) - organiser.resultsAt.get(1)).isBetween(0.0, 10.0);
        assertThat(board.station.datagramsSent).isEqualTo(sentAtFirst);
    }

    @Test
    void theLongestServingEntrantTakesOverAndRunsTheHouseBots() {
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 4, 1), 2);
        club.withEntrants("ann", "bob");
        lan.run(3);

        lan.crash(Club.ORGANISER);

        assertThat(lan.runUntil("there is an heir", 9, () -> club.steward().isPresent()))
                .isLessThan(3.5);
        assertThat(club.steward()).contains(club.attendee("ann"));
        club.runToTheEnd();
        assertThat(club.attendee("bob").results).hasSize(3).noneMatch(fixture -> fixture.score()
                .walkover());
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, false"})
    void aPlayerWhoIsBackWithinAMinuteFindsTheScoreAsItWas(int side, boolean crashes) {
        Club.Attendee organiser = club.organise(
                new TournamentSetup(
                        "cup",
                        TournamentSetup.Format.KNOCKOUT,
                        3,
                        1,
                        2,
                        1,
                        BotStyle.ALL_ROUNDER,
                        7,
                        Setup.Bounce.LIVELY,
                        false,
                        false),
                0);
        club.withEntrants("ann", "bob", "cat");
        Fixture match = club.firstMatch();
        String leaver = match.players().get(side);
        Station stayer = lan.station(match.opponentOf(leaver));
        lan.runUntil("a game is won", 200, () -> games(stayer).count() == 1);

        if (crashes) {
            lan.crash(leaver);
        } else {
            lan.quit(leaver);
        }
        lan.run(57);
        club.enter(leaver);
        lan.runUntil("the match is over", 400, () -> !organiser.results.isEmpty());

        Score score = organiser.results.get(0).score();
        assertThat(score.walkover()).isFalse();
        assertThat(games(stayer)).hasSize(score.gamesPlayed());
        assertThat(games(stayer)
                        .flatMap(call -> call.score().stream())
                        .mapToInt(Seat::points)
                        .sum())
                .isEqualTo(score.firstPoints() + score.secondPoints());
    }

    @Test
    void aPlayerWhoStaysAwayGivesAWalkoverAfterAMinute() {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 3, 11), 0);
        club.withEntrants("ann", "bob", "cat");
        Fixture match = club.firstMatch();

        lan.crash(match.first());

        lan.run(20);
        assertThat(club.attendee(match.second()).progress.away())
                .hasSize(1)
                .hasEntrySatisfying(match.first(), left -> assertThat(left).isBetween(39, 41));
        assertThat(lan.runUntil("a result", 50, () -> !organiser.results.isEmpty()))
                .isBetween(39.0, 41.0);
        assertThat(organiser.results.get(0).score().walkover()).isTrue();
        assertThat(organiser.results.get(0).winner()).isEqualTo(match.second());
    }

    @Test
    void theHouseBotsPlayOnWhenTheOnlyOtherEntrantHasQuit() {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 3, 1), 2);
        club.withEntrants("ann");
        club.firstMatch();

        lan.quit("ann");
        club.runToTheEnd();

        assertThat(organiser.champions).singleElement().satisfies(names -> assertThat(names.get(0))
                .startsWith("Bot"));
    }

    @Test
    void aWindowWatchesWhileItWaitsAndThenGoesToItsOwnCourt() {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 3, 1), 0);
        List<Club.Attendee> people =
                Stream.of("ann", "bob", "cat").map(club::withAWindow).toList();
        Fixture match = club.firstMatch();
        Club.Attendee waiting = people.stream()
                .filter(attendee -> !match.has(attendee.station.name))
                .findFirst()
                .orElseThrow();

        lan.runUntil(
                "the one with a bye watches",
                5,
                () -> waiting.glimpse.state() instanceof Snapshot court
                        && court.locals().isEmpty()
                        && court.courtName().equals(match.first() + " v " + match.second()));
        lan.runUntil(
                "they play the final",
                200,
                () -> waiting.glimpse.state() instanceof Snapshot court
                        && !court.locals().isEmpty());
        Fixture played = organiser.results.get(0);
        Club.Attendee out = club.attendee(played.opponentOf(played.winner()));
        lan.runUntil(
                "the loser watches it",
                5,
                () -> out.glimpse.state() instanceof Snapshot court
                        && court.locals().isEmpty()
                        && court.courtName().contains(waiting.station.name));
    }

    @Test
    void itStartsWhenTheOrganiserSaysAndAfterTheFirstRoundTurnsLatecomersAway() {
        Club.Attendee organiser =
                club.organise(Club.terms(TournamentSetup.Format.ROUND_ROBIN, TournamentSetup.UNTIL_TOLD, 11), 1);
        club.withEntrants("ann", "eve");
        lan.quit("eve");
        lan.run(1);
        assertThat(organiser.order(new Order.Begin())).isPresent();
        club.withEntrants("bob");
        Station namesake = club.enter("ann").station;
        lan.run(8);
        assertThat(organiser.hasStarted()).isFalse();

        lan.crash(Club.ORGANISER);
        lan.run(4);
        Club.Attendee again = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 8, 1), 0);
        lan.run(1);
        assertThat(again.order(new Order.Begin())).isEmpty();
        lan.run(1);
        assertThat(again.order(
                        new Order.Award(again.progress.draw().due().get(0).first(), Order.IMPLIED)))
                .isEmpty();
        Station late = club.enter("cat").station;
        lan.run(8);

        assertThat(club.attendee("bob").hasStarted()).isTrue();
        assertThat(club.attendee("bob").tournament().names()).containsExactly("Bot 1", "ann", "bob");
        assertThat(namesake.failure).contains("someone else has entered");
        assertThat(late.failure).contains("has started without you");
    }

    @ParameterizedTest
    @CsvSource({"4, true", "4, false", "3, true"})
    void aHouseBotsNameIsRefusedAtOnce(int places, boolean asABot) {
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, places, 11), 3);
        lan.run(2);
        club.rallies = asABot;

        Station namesake = club.enter("Bot 1").station;
        lan.run(0.5);

        assertThat(namesake.failure)
                .isEqualTo("\"Bot 1\" is a house bot of the tournament \"cup\". Choose another name with --name.");
        assertThat(organiser.tournament().entrants()).hasSize(3).allMatch(Entrant::isHouse);
    }

    @Test
    void withNobodyLeftToSaySoItStartsAfterAMinute() {
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, TournamentSetup.UNTIL_TOLD, 11), 0);
        club.withEntrants("ann", "bob", "cat");

        lan.crash(Club.ORGANISER);

        assertThat(lan.runUntil("it starts", 70, club.attendee("cat")::hasStarted))
                .isBetween(59.0, 61.0);
    }

    @Test
    void passersByNeverLandOnItsCourtsButMayWatch() {
        Station early = lan.join("early", Plans.play("early", Plans.MATCH));
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 3, 11), 0);
        club.withEntrants("ann", "bob", "cat");
        String court = club.firstMatch().courtIn(organiser.progress.id()).toString();
        lan.run(4);
        assertThat(early.all(CourtEvent.Ready.class)).hasSize(1);
        lan.quit("early");

        var wanted = new Plan.Wanted(court, null, null, false, null);
        Station named = lan.start("named", Plans.wanting(Plans.bot("named"), wanted));
        Station watcher = lan.join("watcher", Plans.wanting(Plans.watcher(), wanted));
        Station late = lan.join("late", Plans.play("late", Plans.MATCH));
        lan.run(2);

        assertThat(named.failure).contains("is for a match of a tournament");
        assertThat(watcher.court().players()).hasSize(2);
        assertThat(late.ready().courtName()).isEqualTo("late's court");
    }

    @Test
    void theLobbyListsItWhereMulticastIsBlocked() {
        lan.conditions.multicastLoss = 1;
        var listed = new ArrayList<TournamentListing>();
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 8, 11), 2);
        lan.start(
                "launcher",
                (station, ids) -> new LobbyWatcher(null, null, ids, station, event -> {
                    if (event instanceof Event.Lobby lobby) {
                        listed.addAll(lobby.tournaments());
                    }
                }));

        lan.run(3);

        assertThat(listed).singleElement().satisfies(listing -> assertThat(
                        listing.tournament().orElseThrow().names())
                .hasSize(2));
    }

    @Test
    void noChangedDatagramBreaksAProcess() {
        lan.expectsNonsense = true;
        var random = new SplittableRandom(1);
        var sent = new ArrayList<byte[]>();
        lan.tap(one -> {
            if (one.packet().message() instanceof TournamentReport
                    || one.packet().message() instanceof Entry) {
                sent.add(one.bytes());
            }
        });
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 5, 1), 2);
        club.board();
        club.withEntrants("ann", "bob", "cat");
        var codec = new Codec();
        int readable = 0;
        for (int count = 0; count < 2000; count++) {
            ByteBuffer bytes =
                    ByteBuffer.wrap(sent.get(random.nextInt(sent.size())).clone());
            int end = bytes.capacity() - Codec.CHECKSUM_BYTES;
            bytes.putInt(Header.SEQUENCE_AT, 0).put(random.nextInt(Codec.HEADER_BYTES, end), (byte)
                    random.nextInt(random.nextBoolean() ? 4 : 256));
            var crc = new CRC32C();
            crc.update(bytes.array(), 0, end);
            readable += codec.decode(bytes.putInt(end, (int) crc.getValue()).array()) instanceof Packet ? 1 : 0;
            lan.inject(bytes.array(), new Address(0x0A0000FF, 5000));
            lan.run(0.005);
        }

        assertThat(readable).isGreaterThan(500);
    }

    private static Stream<Call> games(Station station) {
        return station.calls().stream().filter(call -> call.remarks().contains(Call.Remark.GAME));
    }
}
