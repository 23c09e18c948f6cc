package squash.view.hud.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Setup;
import squash.view.feed.SoloControls;
import squash.view.hud.WindowlessHud;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.Style;

/** What can follow a practice match. */
final class PracticeCardTest implements SoloControls {
    private final OfflineCourt court = new OfflineCourt(Setup.match(11, 1, Setup.Bounce.LIVELY), 1);
    private final Id north = court.addPerson("north");
    private final Id bot = court.addBot("bot", 1);
    private final List<String> done = new ArrayList<>();
    private Optional<MatchStats> last = Optional.empty();
    private boolean replays;
    private final PracticeCard card = new PracticeCard(
            () -> last,
            this,
            WindowlessHud.KEYS,
            new PracticeCard.Window(
                    pointer -> Optional.empty(), this::toggleReplay, () -> replays, () -> done.add("left")));
    private final WindowlessHud hud = new WindowlessHud(
            List.of((moment, page) -> page.put(CardPlace.HINT, Style.text("Try this", 20, Style.WHITE)), card));
    private int level;

    @Test
    void itHoldsTheCourtAndHidesAllElseUntilARematchIsChosen() {
        end(2);
        hud.press("Space");
        pass(600);
        assertThat(card.holdsTheCourt()).isTrue();
        assertThat(hud.at(CardPlace.RESULT)).contains("bot wins", "Rematch | Next level | Last rally | Leave");
        assertThat(hud.at(CardPlace.HINT)).isEmpty();

        hud.press("Enter");
        pass(0.1);

        assertThat(card.holdsTheCourt()).isFalse();
        assertThat(hud.at(CardPlace.RESULT)).isEmpty();
        assertThat(done).isEmpty();
    }

    @Test
    void aWinnerIsOfferedTheNextLevelButNotByAPressMeantForTheLastShot() {
        end(1);
        hud.press("Pad A");
        assertThat(done).isEmpty();

        pass(3);
        hud.press("Pad A");

        assertThat(done).containsExactly("start 1");
        assertThat(card.holdsTheCourt()).isFalse();
    }

    @Test
    void theLastRallyLeadsBackToTheCardAndTheTopLevelHasNoNext() {
        level = 1;
        end(1);
        pass(3);
        assertThat(hud.at(CardPlace.RESULT)).contains("Rematch | Last rally | Leave");

        Stream.of("Right", "Enter", "Enter", "Right", "Enter").forEach(hud::press);

        assertThat(done).containsExactly("replay", "back", "left");
    }

    @Test
    void itGoesWhenTheMenuStartsAnotherCourt() {
        end(2);
        pass(3);

        hud.frame(court.snapshot(court.addPerson("north")), court.now(), 0.1);

        assertThat(card.holdsTheCourt()).isFalse();
    }

    private void end(int winningSide) {
        last = Optional.of(new MatchStats(
                new Id(1),
                "court",
                (Setup.Match) court.snapshot().rules().setup(),
                CourtTime.ZERO,
                List.of(player(north, "north", 1), player(bot, "bot", 2)),
                List.of(new MatchStats.Game(11, 9)),
                List.of(),
                20,
                14,
                winningSide,
                0,
                true));
        pass(0.1);
    }

    private void pass(double seconds) {
        hud.frame(court.snapshot(north), court.now(), seconds);
    }

    private static PlayerStats player(Id id, String name, int side) {
        return new PlayerStats(
                id, name, Colour.RED, side == 2, 0, side, false, 11, 0, 50, 6, 3, 25, 312, 41, List.of());
    }

    @Override
    public void freeze(boolean frozen) {
        done.add("frozen");
    }

    @Override
    public List<Variant> variants() {
        return List.of(new Variant("Level 1", ""), new Variant("Level 2", ""));
    }

    @Override
    public int variant() {
        return level;
    }

    @Override
    public void start(int variant) {
        done.add("start " + variant);
    }

    private void toggleReplay() {
        replays = !replays;
        done.add(replays ? "replay" : "back");
    }
}
