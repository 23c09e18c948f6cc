package squash.view.hud;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.bot.OfflineCourt;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;

/** What a window says of a handicap. */
final class HeadStartCardTest {
    @ParameterizedTest(name = "under television: {0}")
    @ValueSource(booleans = {false, true})
    void aHeadStartIsUpUntilTheServeAndStaysByTheScore(boolean directed) {
        var court = new OfflineCourt(Setup.match(3, 2, Setup.Bounce.PRO).withHandicap(true), 1);
        court.addBall();
        court.addBot("north", 5);
        court.addBot("south", 1);
        var hud = WindowlessHud.of(court, directed);
        assertThat(court.runUntil(() -> !court.board().startingAhead().isEmpty(), 600))
                .isTrue();
        Seat ahead = court.board().startingAhead().get(0);

        Moment moment = hud.frame(court.snapshot(), court.now(), 0.1);
        String name = moment.nameOf(ahead.player());
        while (moment.served().isEmpty()) {
            assertThat(hud.at(CardPlace.HEAD_START)).contains(name + " starts " + ahead.headStart() + " point");
            court.run(0.1);
            moment = hud.frame(court.snapshot(), court.now(), 0.1);
        }

        assertThat(hud.at(CardPlace.HEAD_START)).isEmpty();
        assertThat(hud.at(CardPlace.SCORE)).contains("Handicap +" + ahead.headStart() + " | " + name);
    }
}
