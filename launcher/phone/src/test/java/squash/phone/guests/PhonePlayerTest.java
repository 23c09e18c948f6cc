package squash.phone.guests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import squash.sim.court.Colour;
import squash.sim.rules.Board;

class PhonePlayerTest {
    private static final int SEAT = 100;

    private final FakeSeats seats = new FakeSeats();
    private final PhonePlayer player = new PhonePlayer(SEAT, "key", "south", Colour.BLUE, seats, 0);

    @Test
    void someoneWhoSitsOutIsToldSoAndIsOfferedTheWayBack() {
        player.press(PageButton.SIT_OUT, 1);
        assertThat(status().place()).isEqualTo("You sit out after this rally");
        assertThat(status().offered()).doesNotContain(PageButton.JOIN_THE_LINE);

        seats.board = FakeSeats.withTheHostAlone();
        assertThat(status().place()).isEqualTo("You are sitting out");
        assertThat(status().offered()).contains(PageButton.JOIN_THE_LINE);

        player.press(PageButton.JOIN_THE_LINE, 2);
        assertThat(seats.intent().wishes().sitsOut()).isFalse();
        assertThat(status().offered()).doesNotContain(PageButton.JOIN_THE_LINE);
    }

    @Test
    void aPauseThatHasNotComeIsExplained() {
        seats.board = FakeSeats.board(Board.Phase.PLAY, null);
        assertThat(status().place()).isEmpty();

        player.press(PageButton.PAUSE, 1);
        assertThat(status().place()).isEqualTo("A pause needs everyone to ask");
    }

    private ToPage.Status status() {
        return new StatusWords(player.name, player.colour)
                .of(player.momentOf(seats.screenOf(SEAT)).orElseThrow(), DrawPlace.NONE);
    }
}
