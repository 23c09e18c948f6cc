package squash.view.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import squash.sim.bot.BotStyle;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.court.Vec3;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;
import squash.view.feed.Playhead;
import squash.view.feed.TournamentControls;
import squash.view.hud.draw.CardPlace;
import squash.view.input.FrameInput;
import squash.view.input.SharedScreen;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Settings;

/** What a window shows of its tournament, between its matches and at the end. */
class TournamentCardsTest {
    private final OfflineCourt court = new OfflineCourt(Setup.match(11, 2, Setup.Bounce.LIVELY), 1);
    private final Id me = court.addPerson("Bot 2");
    private final List<Boolean> wishes = new ArrayList<>();
    private final Map<String, CompletableFuture<Optional<String>>> asked = new HashMap<>();
    private Tournament cup = Tournament.open(
            new TournamentSetup(
                    "cup",
                    TournamentSetup.Format.KNOCKOUT,
                    5,
                    11,
                    1,
                    3,
                    BotStyle.ALL_ROUNDER,
                    1,
                    Setup.Bounce.LIVELY,
                    false,
                    false),
            5);

    private final TournamentControls controls = new TournamentControls() {
        @Override
        public Optional<Draw> draw() {
            return Optional.of(Draw.of(cup));
        }

        @Override
        public List<String> entrants() {
            return List.of("Bot 2");
        }

        @Override
        public String spareName() {
            return "Player 2";
        }

        @Override
        public CompletableFuture<Optional<String>> enter(String name) {
            return asked.computeIfAbsent(name, first -> new CompletableFuture<>());
        }

        @Override
        public void preferAKnockUp(boolean wanted) {
            wishes.add(wanted);
        }
    };

    private final WindowlessHud hud = new WindowlessHud(
            List.of(new Podium(controls, WindowlessHud.KEYS), new EntrantsCard(controls, WindowlessHud.KEYS)));

    @Test
    void whoeverWaitsSeesTheEntrantsAndChoosesBetweenWatchingAndAKnockUp() {
        cup = cup.start();
        var match = new OfflineCourt(cup.terms().matchSetup(), 1);

        hud.frame(match.snapshot(), match.now(), 1);
        assertThat(hud.at(CardPlace.LAST_RESULT)).contains("Bot 1", "Bot 5", "knock up");
        hud.press(Action.FRESH_BALL);
        pass(1);
        assertThat(hud.at(CardPlace.LAST_RESULT)).contains("watch a match");
        hud.press(Action.SIT_OUT);

        assertThat(wishes).containsExactly(true, false);
    }

    @Test
    void thePodiumStaysUpUntilItIsClosedOrTheEndIsUndone() {
        Tournament started = cup.start();
        cup = started;
        while (!cup.isOver()) {
            cup = cup.with(Draw.of(cup).due().get(0), new Score(1, 0, 11, 7, false));
        }

        pass(600);
        assertThat(hud.at(CardPlace.RESULT)).contains("CHAMPION OF CUP").contains(cup.names());
        hud.press(Action.READY);
        pass(1);
        assertThat(hud.at(CardPlace.RESULT)).isEmpty();
        hud.press(Action.READY);
        pass(1);
        assertThat(hud.at(CardPlace.RESULT)).isNotEmpty();
        cup = started;
        pass(1);
        assertThat(hud.at(CardPlace.RESULT)).isEmpty();
    }

    @Test
    void aNewcomerTypesTheirNameAndTheMenuSaysWhatCameOfIt() {
        Settings settings = WindowlessHud.SETTINGS;
        var screen = new SharedScreen(Setup.match(11, 2, Setup.Bounce.LIVELY), 1, settings);
        var menu = new Menu(
                settings,
                layout -> new KeyPage(settings, WindowlessHud.KEYS, Action.Use.PLAY, layout),
                Optional.empty(),
                Optional.of(new PlayerPages(
                        screen, screen.people, settings, Optional.of(controls), new Playhead()::moment)),
                Optional.empty(),
                List::of,
                screen::moment,
                () -> {});

        work(menu, " Sö w😀\b", "Esc", "Down", "Enter", "Enter", "S", "Space", "W", "S", "Enter");
        work(menu, "x");
        assertThat(asked).containsOnlyKeys("Sö w");
        assertThat(menu.piece(688).toString()).contains("Asking for a place");

        asked.get("Sö w").complete(Optional.of("That is taken."));
        work(menu, "");
        assertThat(menu.piece(688).toString()).contains("That is taken.", "Sö w");

        work(menu, "\b".repeat(5) + "n".repeat(30), "Enter");
        asked.get("n".repeat(Names.MAX_BYTES)).complete(Optional.empty());
        work(menu, "");
        assertThat(menu.piece(688).toString()).contains("Entered here: Bot 2");

        work(menu, "", "Pad A", "Pad A");
        assertThat(asked).containsKey("Player 2");
    }

    /** All in one frame, with the text before the last key. */
    private static void work(Menu menu, String typed, String... names) {
        List<Key> keys =
                Stream.of(names).map(name -> Key.named(name).orElseThrow()).toList();
        List<FrameInput.Typed> text = typed.codePoints()
                .mapToObj(character -> new FrameInput.Typed(character, Math.max(0, keys.size() - 1)))
                .toList();
        menu.work(
                new FrameInput(
                        Set.of(), keys, List.of(), Map.of(), Vec3.ZERO, FrameInput.NONE.pointer(), List.of(), text),
                Optional.empty());
    }

    private void pass(double seconds) {
        hud.frame(court.snapshot(me), court.now(), seconds);
    }
}
