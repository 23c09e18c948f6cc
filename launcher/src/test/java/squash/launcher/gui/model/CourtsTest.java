package squash.launcher.gui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.CourtListing;
import squash.net.wire.message.Address;
import squash.net.wire.message.Announce;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.rules.Setup;
import squash.sim.tournament.TournamentSetup;

class CourtsTest {
    private final Courts courts = new Courts();

    static CourtListing court(int id, String name) {
        var ann = new Announce.Player("ann", Colour.RED, false, 3, 0, 0, 0);
        var announce = new Announce(
                name, 0, Setup.arcade(2, Size.REGULATION), List.of(ann), List.of(Colour.TEAL), Id.NOBODY, 0, 0, null);
        return listing(new Id(id), new Address(id, 1), announce, false, 1, 1);
    }

    @Test
    void whoeverTurnsPrivateIsLedNeitherToAnEarlierChoiceNorToTheOpenCourtOfTwoAtAnAddress() {
        CourtListing open = court(1, "hall");
        var locked =
                listing(new Id(2), open.address(), court(2, "den").announce().orElseThrow(), true, 1, 1);
        courts.update(List.of(open));
        courts.choose(open.court());

        courts.keepTo("sesame");
        assertThat(courts.destination()).isEqualTo(new PlayDestination.Anywhere(true, true));

        courts.typeAddress("10.77.0.1");
        courts.update("10.77.0.1", List.of(open, locked));
        assertThat(courts.destination()).isEqualTo(new PlayDestination.Listed(locked));
    }

    @Test
    void theChoiceLastsAsLongAsItsCourt() {
        courts.update(List.of(court(1, "hall"), court(2, "attic")));
        assertThat(courts.options()).containsExactly("--court=hall");
        courts.choose(new Id(2));
        courts.update(List.of(court(3, "shed"), court(2, "attic"), court(1, "hall")));
        assertThat(courts.options()).containsExactly("--court=attic");
        assertThat(courts.all()).extracting(court -> court.name()).containsExactly("hall", "attic", "shed");
        courts.update(List.of());
        assertThat(courts.options()).isEmpty();
    }

    @Test
    void onlyNewsOfACourtIsPassedOn() {
        var told = new ArrayList<String>();
        courts.follow(() ->
                courts.all().forEach(court -> told.add(court.players().get(0).points() + " " + court.roundTripMs())));
        courts.update(List.of(hall(0, 0, Id.NOBODY)));
        courts.update(List.of(hall(0, 0.5, new Id(7))));
        courts.update(List.of(hall(0, 2.4, Id.NOBODY)));
        courts.update(List.of(hall(0, 40, new Id(7))));
        courts.update(List.of(hall(0, 49, new Id(7))));
        courts.update(List.of(hall(1, 45, new Id(7))));
        assertThat(told).containsExactly("0 0.0", "0 0.5", "0 40.0", "1 45.0");
    }

    private static CourtListing hall(int points, double roundTripMs, Id answers) {
        var ann = new Announce.Player("ann", Colour.RED, false, points, 0, 0, 0);
        var announce =
                new Announce("hall", 0, Setup.arcade(2, Size.REGULATION), List.of(ann), List.of(), answers, 0, 0, null);
        return listing(new Id(1), new Address(1, 1), announce, false, 1, roundTripMs);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--json", "$(reboot)", "<html><b>x", "a\"b", "HALL", "Zoë", ""})
    void aCourtWithAnOddOrSharedNameGoesByItsId(String name) {
        courts.update(List.of(court(1, name), court(2, "hall")));
        assertThat(courts.options()).containsExactly("--court=00000001");
    }

    @Test
    void aHostedCourtIsChosenFromTheStartAndPlayKeepsToIt() {
        courts.update(List.of(court(1, "hall")));
        courts.choose(new Id(1));
        courts.host("den", "sesame");
        assertThat(courts.destination()).isEqualTo(new PlayDestination.Own("den"));
        assertThat(courts.options()).containsExactly("--court=den");

        courts.update(List.of(court(1, "hall"), court(3, "den"), locked(2, "den")));
        assertThat(courts.picked()).contains(locked(2, "den"));
        assertThat(courts.destination()).isEqualTo(new PlayDestination.Listed(locked(2, "den")));
    }

    @Test
    void whoeverWasPrivateIsLedToNoOpenCourtWhenTheirsHasGone() {
        courts.host("den", "sesame");
        courts.update(List.of(court(1, "hall"), locked(2, "den")));
        courts.update(List.of(court(1, "hall")));
        assertThat(courts.chosen()).isEmpty();
        assertThat(courts.destination()).isEqualTo(new PlayDestination.Anywhere(true, true));
        assertThat(courts.passphrase()).isEqualTo("sesame");
    }

    @Test
    void aCourtThatNeverCameIsNotWaitedFor() {
        courts.host("den", "");
        courts.giveUpOn("den");
        assertThat(courts.destination()).isEqualTo(new PlayDestination.Anywhere(false, false));
    }

    @Test
    void playLeadsAGuestToAPrivateCourtOnlyWhereThereIsNoOther() {
        courts.update(List.of(locked(2, "den")));
        assertThat(courts.destination()).isEqualTo(new PlayDestination.Listed(locked(2, "den")));
        courts.update(List.of(locked(2, "den"), court(1, "hall")));
        assertThat(courts.destination()).isEqualTo(new PlayDestination.Anywhere(false, true));
    }

    @Test
    void playNeverLeadsToATournamentsCourt() {
        Setup setup = new TournamentSetup(
                        "cup",
                        TournamentSetup.Format.KNOCKOUT,
                        4,
                        11,
                        2,
                        3,
                        BotStyle.ALL_ROUNDER,
                        1,
                        Setup.Bounce.LIVELY,
                        false,
                        false)
                .matchSetup();
        var announce = new Announce("final", 0, setup, List.of(), List.of(), Id.NOBODY, 0, 0, null);
        courts.update(List.of(listing(new Id(1), new Address(1, 1), announce, true, 1, 1)));
        courts.choose(new Id(1));
        assertThat(courts.destination()).isEqualTo(new PlayDestination.Anywhere(false, false));
    }

    @Test
    void aNewCourtGetsANameOfItsOwnThatFits() {
        String longest = "x".repeat(64);
        courts.update(List.of(court(1, "hall"), court(2, "Hall 2"), court(3, longest)));
        assertThat(Stream.of("den", "HALL", longest).map(courts::unused))
                .containsExactly("den", "HALL 3", "x".repeat(62) + " 2");
    }

    @Test
    void aCourtThatAnswersAtAnAddressIsListedAndJoinedByIt() {
        courts.typeAddress("far:9030");
        courts.update("far:9030", List.of());
        assertThat(courts.isUnanswered()).isTrue();
        assertThat(courts.destination()).isEqualTo(new PlayDestination.Unanswered());

        courts.update("far:9030", List.of(locked(2, "den")));
        assertThat(courts.destination()).isEqualTo(new PlayDestination.Listed(locked(2, "den")));
        assertThat(courts.options()).containsExactly("far:9030", "--court=den");
        assertThat(courts.isInTheLobby(locked(2, "den"))).isFalse();
    }

    private static CourtListing locked(int id, String name) {
        CourtListing open = court(id, name);
        return listing(open.court(), open.address(), open.announce().orElseThrow(), true, 1, 1);
    }

    @Test
    void playersAndBallsHaveTheirOwnColours() {
        courts.update(List.of(court(1, "hall")));
        assertThat(courts.takenFor(StartRole.BOT)).containsExactly(Colour.RED);
        assertThat(courts.takenFor(StartRole.BALL)).containsExactly(Colour.TEAL);
    }

    @Test
    void anAddressTakesThePlaceOfTheChosenCourt() {
        courts.update(List.of(court(1, "hall")));
        courts.typeAddress(" 192.168.1.20 ");
        assertThat(courts.options()).containsExactly("192.168.1.20");
        assertThat(courts.takenFor(StartRole.PLAYER)).isEmpty();
        courts.typeAddress("--json");
        assertThat(courts.isAddressWrong()).isTrue();
        assertThat(courts.options()).isEmpty();
    }

    private static CourtListing listing(
            Id court, Address address, Announce told, boolean locked, double foundMs, double roundTripMs) {
        return new CourtListing(
                court,
                address,
                told.cover().orElseThrow(),
                Optional.of(told).filter(all -> !locked),
                locked,
                foundMs,
                roundTripMs);
    }
}
