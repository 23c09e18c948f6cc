package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Join;
import squash.net.wire.message.Part;
import squash.net.wire.message.PlayerReport;
import squash.net.wire.message.Query;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.tournament.Order;
import squash.sim.tournament.Score;
import squash.sim.tournament.TournamentSetup;

/** Promise 9 and the passphrase, in a tournament. */
final class TournamentVoiceTest {
    private final SimulatedLan lan = SimulatedLan.seeded(1);
    private final Club club = new Club(lan);

    @ParameterizedTest
    @ValueSource(strings = {"bystander", "cat"})
    void noForgeryStartsItOrDecidesAMatchThoughItsStewardDies(String forger) {
        new OwnVoice(lan);
        lan.every(0.3, new Impostor(lan, forger, null)::forge);
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 4, 1), 0);
        Club.Attendee board = club.board();
        club.withEntrants("ann", "bob", "cat");
        lan.run(3);
        assertThat(board.hasStarted()).isFalse();

        club.withEntrants("dan");
        lan.run(2);
        lan.crash(Club.ORGANISER);
        club.runToTheEnd();

        assertThat(board.results)
                .hasSize(3)
                .allMatch(result -> !result.isWalkover() && result.score().firstPoints() < Score.MAX_POINTS);
        assertThat(board.champions).hasSize(1).isEqualTo(club.attendee("ann").champions);
    }

    @Test
    void aNamesakeFromElsewhereIsRefusedWithTheReasonAndThePlaceIsKept() {
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 4, 11), 3);
        Club.Attendee north = club.withEntrants("north").attendee("north");
        lan.runCalls("north", 1);
        Id seat = north.station.id();

        lan.cutOff("north");
        lan.run(4);
        lan.accounts = name -> "elsewhere";
        Club.Attendee other = club.enter("north");
        lan.run(4);
        lan.heal();
        lan.run(12);

        assertThat(other.station.failure).contains("\"north\"", "is kept for the machine and account that entered it");
        assertThat(other.station.events).isEmpty();
        assertThat(north.station.failure).isNull();
        assertThat(north.station.id()).isEqualTo(seat);
        assertThat(north.station.calls().get(north.station.calls().size() - 1).number())
                .isGreaterThan(1);
    }

    @Test
    void aStrangerGetsNoSeatOnAMatchsCourtUnderThePlayersName() {
        List<SimulatedLan.Sent> sent = lan.capture();
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 4, 11), 3);
        club.withEntrants("north");
        lan.runCalls("north", 1);
        Station north = lan.station("north");
        lan.crash("north");
        lan.run(6);

        Header last = sent.stream()
                .map(one -> one.packet().header())
                .filter(header -> header.court().equals(north.ready().court()))
                .reduce((old, next) -> next)
                .orElseThrow();
        var thief = new Id(1);
        lan.inject(
                Account.ofAStranger()
                        .write(new Packet(
                                new Header(last.court(), thief, 1, last.time(), false, false),
                                new Join(Part.PERSON, "north", null, 68))),
                JunkSender.ADDRESS);
        lan.run(1);

        assertThat(sent)
                .noneMatch(one -> one.packet().message() instanceof CourtReport report
                        && report.state().voicedBy(thief).isPresent());
        club.enter("north");
        lan.runUntil("north has the seat again", 10, () -> !lan.station("north")
                .events
                .isEmpty());
        assertThat(lan.station("north").id()).isEqualTo(north.id());
    }

    @Test
    void onlyTheOrganisersAccountStartsItAlsoAfterComingBack() {
        TournamentSetup terms = Club.terms(TournamentSetup.Format.KNOCKOUT, TournamentSetup.UNTIL_TOLD, 1);
        club.organise(terms, 2);
        club.withEntrants("ann");
        lan.crash(Club.ORGANISER);
        lan.run(5);
        UnaryOperator<String> usual = lan.accounts;
        lan.accounts = name -> "elsewhere";
        Club.Attendee other = club.organise(terms, 0);
        lan.run(2);

        assertThat(other.order(new Order.Begin())).isPresent();
        assertThat(other.station.notes).anyMatch(note -> note.contains("organised from another machine or account"));

        lan.accounts = usual;
        Club.Attendee again = club.organise(terms, 0);
        lan.run(2);
        assertThat(again.order(new Order.Begin())).isEmpty();
        lan.run(2);
        assertThat(club.attendee("ann").hasStarted()).isTrue();
    }

    @Test
    void anEntrantWhoClaimsToKeepTheRecordDoesNotGetIt() {
        var impostor = new Impostor(lan, "cat", null);
        List<SimulatedLan.Sent> sent = lan.capture();
        new OwnVoice(lan);
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 4, 11), 0);
        club.withEntrants("ann", "bob", "cat", "dan");
        lan.run(2);
        Packet real = sent.stream()
                .map(SimulatedLan.Sent::packet)
                .filter(packet -> packet.message() instanceof TournamentReport)
                .reduce((old, next) -> next)
                .orElseThrow();

        var rival = new Id(1);
        for (int number = 1; number <= 16; number++) {
            var header = new Header(
                    real.header().court(), rival, number, real.header().time(), false, false);
            lan.inject(
                    lan.station("cat")
                            .account
                            .write(new Packet(header, impostor.decide((TournamentReport) real.message(), rival, 0))),
                    JunkSender.ADDRESS);
            lan.run(0.5);
        }

        assertThat(club.attendees)
                .allMatch(attendee ->
                        attendee.progress.steward().equals(real.header().sender()) && attendee.results.isEmpty());
    }

    @Test
    void aPassphraseCoversTheTournamentItsCourtsAndTheBoard() {
        club.passphrase = "open sesame";
        Club.Attendee organiser = club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 3, 11), 1);
        club.withEntrants("ann");
        String right = club.passphrase;
        club.passphrase = null;
        Club.Attendee stranger = club.enter("eve");
        Club.Attendee board = club.board();
        lan.run(3);
        club.passphrase = right;
        club.withEntrants("bob");
        List<SimulatedLan.Sent> sent = lan.capture();
        lan.run(6);

        assertThat(stranger.station.failure).contains("is private");
        assertThat(board.progress).isNull();
        assertThat(organiser.tournament().names()).containsExactly("Bot 1", "ann", "bob");
        assertThat(sent)
                .anyMatch(one -> one.packet().message() instanceof PlayerReport)
                .allMatch(one -> one.packet().message() instanceof Query
                        || one.packet().header().sealed());
    }

    @ParameterizedTest
    @CsvSource({"tin, , is private", "tin, nick, wrong passphrase for", ", tin, is open to all"})
    void anEntrantAndABoardAreToldWhatIsWrongWithTheirPassphrase(String right, String given, String fault) {
        club.passphrase = right;
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 3, 11), 0);
        lan.run(1);
        club.passphrase = given;

        Station entrant = club.enter("eve").station;
        Station board = club.board().station;
        lan.run(2);

        assertThat(entrant.failure).contains(fault, "the tournament \"cup\"");
        assertThat(board.notes).containsExactly(entrant.failure.replace("enter", "follow"));
    }
}
