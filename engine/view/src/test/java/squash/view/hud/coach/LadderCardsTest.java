package squash.view.hud.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import squash.sim.bot.OfflineCourt;
import squash.sim.bot.Progress;
import squash.sim.bot.Rival;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.view.feed.SoloControls;
import squash.view.hud.WindowlessHud;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.Piece;
import squash.view.hud.game.PracticeCard;

/** The cards before and after a match of the ladder. */
final class LadderCardsTest implements SoloControls {
    private final OfflineCourt court = new OfflineCourt(Rival.TRAMLINE.setup(), 1);
    private final List<Integer> started = new ArrayList<>();
    private Id north = court.addPerson("north");
    private Progress progress = new Progress(2);
    private Rival playing = Rival.TRAMLINE;
    private Optional<MatchStats> last = Optional.empty();
    private Optional<Piece.Pick> underTheMouse = Optional.empty();
    private final PracticeCard.Window window =
            new PracticeCard.Window(pointer -> underTheMouse, () -> {}, () -> false, () -> {});
    private final RivalCard card = new RivalCard(this, WindowlessHud.KEYS, window.picker());
    private final WindowlessHud hud =
            new WindowlessHud(List.of(new PracticeCard(() -> last, this, WindowlessHud.KEYS, window), card));

    @Test
    void theCourtWaitsForTheCardThatSaysHowTheRivalPlays() {
        assertThat(after("Space"))
                .contains("RIVAL 3 OF 12", "Tramline", "Straight-liner", "Drives down the nearest wall");
        assertThat(card.holdsTheCourt()).isTrue();

        assertThat(after("Enter")).isEmpty();
        assertThat(card.holdsTheCourt()).isFalse();
        assertThat(started).isEmpty();
    }

    @Test
    void onlyOpenRivalsCanBeChosenAndTheirCardIsNotShownTwice() {
        assertThat(after("Right")).contains("Fumbles", "You have won it before");
        after("Enter");
        assertThat(started).containsExactly(0);
        assertThat(after("Space")).isEmpty();

        start(1);

        assertThat(after("Space")).contains("Moonball");
    }

    @Test
    void aLossBringsAdviceAndAWinTheNextRivalsCard() {
        after("Enter");
        assertThat(end(2))
                .contains("Tramline wins", "You spent 5 s on the T, and Tramline 41 s", "Rematch | Last rally");

        after("Enter");
        assertThat(end(1)).contains("You win", "Mallet is open", "Next rival").doesNotContain("Champion");
        assertThat(after("Enter")).contains("RIVAL 4 OF 12", "Mallet");
    }

    @Test
    void onlyWinningTheFinalBringsTheTrophy() {
        progress = new Progress(11);
        playing = Rival.LANDLORD;
        assertThat(after("Space")).contains("THE FINAL", "Best of three").doesNotContain("Won");
        after("Enter");
        assertThat(end(2)).doesNotContain("CHAMPION");

        after("Enter");
        assertThat(end(1)).contains("CHAMPION OF THE LADDER | north").doesNotContain("Next rival");
    }

    @Test
    void aClickWhereTheRivalsCardWasIsNoAnswerToTheResult() {
        after("Enter");
        end(2);
        underTheMouse = Optional.of(new Piece.Pick(Rival.TRAMLINE, 0.5));

        assertThat(after("Left Click")).contains("Tramline wins");
        assertThat(started).isEmpty();
    }

    private String after(String key) {
        pass(0.1);
        hud.press(key);
        return pass(0.1);
    }

    private String end(int winningSide) {
        progress = winningSide == 1 ? progress.beating(playing) : progress;
        List<PlayerStats> players = List.of(
                new PlayerStats(north, "north", Colour.RED, false, 0, 1, false, 9, 0, 50, 6, 3, 25, 312, 5, List.of()),
                new PlayerStats(
                        new Id(7),
                        playing.nickname(),
                        Colour.GREEN,
                        true,
                        0,
                        2,
                        false,
                        11,
                        0,
                        50,
                        6,
                        3,
                        25,
                        312,
                        41,
                        List.of()));
        last = Optional.of(new MatchStats(
                new Id(1),
                playing.courtName(),
                playing.setup(),
                CourtTime.ZERO,
                players,
                List.of(new MatchStats.Game(9, 11)),
                List.of(),
                20,
                14,
                winningSide,
                0,
                true));
        pass(0.1);
        return pass(3);
    }

    private String pass(double seconds) {
        hud.frame(court.snapshot(north), court.now(), seconds);
        return hud.at(CardPlace.RESULT);
    }

    @Override
    public void freeze(boolean frozen) {}

    @Override
    public String kind() {
        return "rival";
    }

    @Override
    public Optional<Progress> ladder() {
        return Optional.of(progress);
    }

    @Override
    public List<Variant> variants() {
        return progress.open().stream()
                .map(rival -> new Variant(rival.nickname(), ""))
                .toList();
    }

    @Override
    public int variant() {
        return playing.number() - 1;
    }

    @Override
    public void start(int variant) {
        started.add(variant);
        playing = Rival.ALL.get(variant);
        north = court.addPerson("north");
    }
}
