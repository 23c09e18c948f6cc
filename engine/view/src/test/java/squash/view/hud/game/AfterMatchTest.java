package squash.view.hud.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.match.MatchStats;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;
import squash.view.SampleStats;
import squash.view.hud.WindowlessHud;
import squash.view.hud.draw.CardPlace;
import squash.view.settings.Action;

class AfterMatchTest {
    private final OfflineCourt court = new OfflineCourt(Setup.match(11, 1, Setup.Bounce.LIVELY), 1);
    private final Id ann = court.addPerson("Ann");
    private final Id bob = court.addBot("Bob", 1);
    private WindowlessHud hud;
    private MatchStats match;

    @BeforeEach
    void endAMatch() {
        court.addBall();
        match = SampleStats.match(court.snapshot().rules().setup(), ann, bob);
        hud = new WindowlessHud(List.of(new AfterMatch(() -> Optional.of(match), WindowlessHud.KEYS)));
    }

    @Test
    void aPlayersCardStaysUpUntilTheyGoOn() {
        pass(1, ann);
        assertThat(hud.at(CardPlace.RESULT)).isEmpty();

        pass(600, ann);
        assertThat(hud.at(CardPlace.RESULT))
                .contains("You win", "11–9", "the longest of 14 shots", "90 km/h", "312 m", "41 s", "only in part");

        hud.press(Action.READY);
        pass(1, ann);
        assertThat(List.of(hud.at(CardPlace.RESULT), hud.at(CardPlace.LAST_RESULT)))
                .containsOnly("");
    }

    @Test
    void itMakesWayForTheNextMatchOnceAWatcherHasHadTimeToReadIt() {
        court.intend(ann, new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));
        court.run(1);

        pass(10, null);
        assertThat(hud.at(CardPlace.RESULT)).contains("Ann wins");
        pass(15, null);
        assertThat(hud.at(CardPlace.RESULT)).isEmpty();
        assertThat(hud.at(CardPlace.LAST_RESULT)).contains("Ann wins");
        pass(0.1, ann);
        assertThat(hud.at(CardPlace.LAST_RESULT)).isEmpty();
    }

    @Test
    void itStaysWhenATournamentTakesThePlayerToTheirNextCourt() {
        var next = new OfflineCourt(
                new Setup.Match(Setup.Format.FIXTURE, 11, 2, Setup.Bounce.LIVELY, false, false, false), 2);
        List.of(1, 2, 3).forEach(ball -> next.addBall());
        Id again = next.addPerson("Ann");
        next.addBot("Cat", 1);
        next.run(1);
        pass(3, ann);

        hud.frame(next.snapshot(again), next.now(), 0.1);

        assertThat(again).isNotIn(ann, bob);
        assertThat(hud.at(CardPlace.RESULT)).contains("You win");
    }

    @Test
    void inATournamentOnesOwnStaysWholeWhileOtherMatchesAreWatched() {
        var fixture = new Setup.Match(Setup.Format.FIXTURE, 11, 1, Setup.Bounce.LIVELY, false, false, false);
        var own = new OfflineCourt(fixture, 2);
        List.of(1, 2, 3).forEach(ball -> own.addBall());
        Id cat = own.addPerson("Cat");
        Id dan = own.addBot("Dan", 1);
        own.run(1);
        hud.frame(own.snapshot(cat), own.now(), 0.1);
        court.intend(ann, new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));
        court.run(1);
        MatchStats watched = match;

        match = SampleStats.match(fixture, cat, dan);
        pass(600, null);
        match = watched;
        pass(600, null);
        assertThat(hud.at(CardPlace.RESULT)).contains("You win");

        hud.press(Action.READY);
        pass(1, null);
        assertThat(hud.at(CardPlace.RESULT)).isEmpty();
        match = SampleStats.match(fixture, bob, ann);
        pass(3, null);
        assertThat(hud.at(CardPlace.RESULT)).contains("Ann wins");
    }

    private void pass(double seconds, Id me) {
        hud.frame(me == null ? court.snapshot() : court.snapshot(me), court.now(), seconds);
    }
}
