package squash.view.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import squash.sim.bot.BotStyle;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Id;
import squash.sim.rules.Setup;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;
import squash.view.feed.TournamentControls;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.tournament.EntrantsCard;
import squash.view.hud.tournament.Podium;
import squash.view.settings.Action;

/** What a window shows of its tournament, between its matches and at the end. */
class TournamentCardsTest {
    private final OfflineCourt court = new OfflineCourt(Setup.match(11, 2, Setup.Bounce.LIVELY), 1);
    private final Id me = court.addPerson("Bot 2");
    private final List<Boolean> wishes = new ArrayList<>();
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

    private void pass(double seconds) {
        hud.frame(court.snapshot(me), court.now(), seconds);
    }
}
