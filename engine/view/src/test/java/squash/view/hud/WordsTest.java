package squash.view.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Stroke;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Setup;
import squash.view.feed.Playhead;
import squash.view.hud.coach.GoodShotCount;
import squash.view.hud.draw.CardPlace;

/** What the HUD says as two bots play a match. */
class WordsTest {
    private final OfflineCourt court = new OfflineCourt(Setup.match(3, 2, Setup.Bounce.LIVELY), 1);
    private final Playhead playhead = new Playhead();
    private final Id ann;

    WordsTest() {
        court.addBall();
        ann = court.addBot("Ann", 2);
        court.addBot("Bob", 2);
    }

    @Test
    void captionsTellOfGameBallMatchBallAndTheResult() {
        var hud = WindowlessHud.of(court, true);
        var said = new LinkedHashSet<String>();
        while (court.board().phase() != Board.Phase.OVER) {
            court.run(0.1);
            hud.frame(court.snapshot(), court.now(), 0.1);
            said.add(hud.at(CardPlace.CAPTION));
        }
        assertThat(said.toString()).containsPattern("(?s)GAME BALL.*?wins it.*?MATCH BALL.*?RESULT.*? beats ");
    }

    @Test
    void inDoublesTheyNameBothPartners() {
        var doubles = new OfflineCourt(Setup.doubles(2, 1, Setup.Bounce.PRO), 1);
        doubles.addBall();
        Stream.of("Ann", "Bob", "Cat", "Dan").forEach(name -> doubles.addBot(name, 1));
        var hud = WindowlessHud.of(doubles, true);
        var said = new LinkedHashSet<String>();
        while (doubles.board().phase() != Board.Phase.OVER) {
            doubles.run(0.1);
            hud.frame(doubles.snapshot(), doubles.now(), 0.1);
            said.add(hud.at(CardPlace.CAPTION));
        }
        assertThat(said.toString()).containsAnyOf("Ann and Cat beat Bob and Dan", "Bob and Dan beat Ann and Cat");
    }

    @Test
    void theBannerGivesADecisionAndItsReason() {
        var refereed = new OfflineCourt(Setup.match(11, 2, Setup.Bounce.LIVELY).callingInterference(true), 1);
        refereed.addBall();
        refereed.addBot("Bob", 2);
        Id me = refereed.addPerson("Ann");
        refereed.intend(me, new Intent(Vec3.ZERO, Shot.DRIVE, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NOW));
        refereed.runUntil(
                () -> refereed.board().calls().stream()
                        .anyMatch(call -> call.verdict().decision() != null),
                60);

        var hud = WindowlessHud.of(refereed, false);
        hud.frame(refereed.snapshot(me), refereed.now(), 0.1);

        assertThat(hud.at(CardPlace.BANNER)).contains("NO LET", "There was no interference", "Point to Bob");
    }

    @Test
    void theKeysAreLearntAfterAFewGoodShots() {
        var learning = new GoodShotCount();
        var shots = new ArrayList<Stroke>();
        court.onStrike(rally -> shots.add(rally.stroke()));
        while (!learning.hasLearntBy(playhead.advance(court.snapshot(ann), court.now()))) {
            assertThat(court.now().seconds()).isLessThan(120);
            court.run(0.05);
        }
        assertThat(shots)
                .filteredOn(stroke -> stroke.by().equals(ann))
                .hasSizeBetween(GoodShotCount.LEARNT_AT_SHOTS, GoodShotCount.LEARNT_AT_SHOTS + 2);
    }

    @Test
    void aReplayHidesTheCallAndTheMenuTheCaptionTooButNeitherTheScore() {
        court.runUntil(() -> court.board().callCount() > 0, 120);
        var played = WindowlessHud.of(court, false);
        var televised = WindowlessHud.of(court, true);
        played.frame(court.snapshot(ann), court.now(), 0.1);
        televised.frame(court.snapshot(), court.now(), 0.1);
        assertThat(played.at(CardPlace.BANNER)).contains("Point to");
        assertThat(televised.at(CardPlace.BANNER)).isEmpty();

        List.of(played, televised).forEach(hud -> hud.draw(false, true));
        assertThat(played.at(CardPlace.BANNER)).isEmpty();
        assertThat(televised.at(CardPlace.CAPTION)).contains("Point to");

        televised.draw(true, false);
        assertThat(televised.at(CardPlace.CAPTION)).isEmpty();
        assertThat(televised.at(CardPlace.SCORE)).contains("Ann", "Bob");
    }

    @Test
    void arcadeHasARankingAndARoundAndNoMarker() {
        var arcade = new OfflineCourt(Setup.arcade(6, Size.REGULATION).inRoundsOf(60), 1);
        arcade.addBall();
        Id me = arcade.addBot("Ann", 1);
        var hud = WindowlessHud.of(arcade, false);
        assertThat(arcade.runUntil(() -> arcade.board().callCount() > 0, 120)).isTrue();
        hud.frame(arcade.snapshot(me), arcade.now(), 0.1);

        assertThat(hud.at(CardPlace.SCORE)).contains("ROUND", "Ann");
        assertThat(hud.at(CardPlace.BANNER)).isEmpty();
    }
}
