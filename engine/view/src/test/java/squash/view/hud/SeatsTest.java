package squash.view.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.IdleServes;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.settings.Action;

/** What Ann's window says as the others come, go and doze. */
class SeatsTest {
    private static final Intent SERVING =
            new Intent(Vec3.ZERO, Shot.DRIVE, Aim.STRAIGHT, true, Wishes.READY, LetRequest.NO);
    private static final Intent DOZING = new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO);

    private final IdleServes serves = new IdleServes();
    private WindowlessHud hud;
    private OfflineCourt court = new OfflineCourt(Setup.match(3, 2, Setup.Bounce.LIVELY), 1);
    private Id ann = court.addPerson("Ann");
    private final Id bob = court.addPerson("Bob");

    SeatsTest() {
        court.addBall();
        openTheHud();
    }

    @ParameterizedTest(name = "in mid-rally: {0}")
    @ValueSource(booleans = {false, true})
    void whoeverIsLeftIsToldWhoWentAndTheScoreUntilTheyGoOn(boolean midRally) {
        playARally();
        until(moment -> moment.served().isPresent() == midRally);
        int mine = court.board().seatOf(ann).orElseThrow().points();

        court.remove(bob);
        run(12);
        assertThat(hud.at(CardPlace.BANNER)).contains("Bob left, you win", mine + "–" + (1 - mine));

        hud.press(Action.READY);
        run(1);
        assertThat(hud.at(CardPlace.BANNER)).doesNotContain("left", "sat out", "away");
    }

    @Test
    void leavingAKnockUpIsNoWalkover() {
        run(2);
        court.remove(bob);
        run(1);

        assertThat(hud.at(CardPlace.BANNER)).doesNotContain("left", "sat out", "away");
    }

    @Test
    void aHouseBotThatGivesWayIsNoWalkover() {
        court.remove(bob);
        Id bot = court.add("Bot", RosterPlayer.Kind.HOUSE_BOT, Racket.REAL_CM, null);
        court.intend(ann, DOZING);
        until(moment -> moment.serve().isPresent());

        court.addPerson("Cat");
        court.run(0.4);
        court.remove(bot);
        run(1);

        assertThat(hud.at(CardPlace.BANNER)).doesNotContain("left", "sat out", "away");
    }

    @Test
    void inDoublesASubstitutePlaysOn() {
        court = new OfflineCourt(Setup.doubles(11, 2, Setup.Bounce.LIVELY), 1);
        court.addBall();
        openTheHud();
        ann = court.addPerson("Ann");
        List<Id> others =
                Stream.of("Bob", "Cat", "Dan", "Eve").map(court::addPerson).toList();
        Stream.concat(Stream.of(ann), others.stream()).forEach(player -> court.intend(player, DOZING));
        until(moment -> moment.serve().isPresent());

        court.remove(others.get(0));
        run(1);
        assertThat(hud.at(CardPlace.BANNER)).contains("Bob left", "substitute").doesNotContain("win");
        run(5);
        assertThat(hud.at(CardPlace.BANNER)).doesNotContain("left", "sat out", "away");
    }

    @Test
    void everyoneSeesTheCountForSomebodyWhoIsNotReady() {
        court.intend(ann, DOZING);
        court.addPerson("Cat");
        run(10.5);

        assertThat(warning()).contains("20 s", "Bob goes to the end of the line");
    }

    @Test
    void everyoneSeesTheServesThatArePlayedForSomebody() {
        court.intend(ann, DOZING);
        court.intend(bob, DOZING);
        until(moment -> moment.serve().isPresent());
        assertThat(warning()).doesNotContain("Serve");
        run(9);
        assertThat(warning()).contains("Serve 1 of 3 will be played for");

        until(moment -> warning().contains("Serve 3 of 3"));
        assertThat(warning()).contains("then the end of the line");
    }

    @Test
    void inATournamentNobodyIsCountedOut() {
        Setup.Match plain = Setup.match(11, 2, Setup.Bounce.LIVELY);
        court = new OfflineCourt(
                new Setup.Match(
                        Setup.Format.FIXTURE, plain.points(), plain.games(), plain.bounce(), false, false, false),
                1);
        court.addBall();
        openTheHud();
        ann = court.addPerson("Ann");
        Stream.of(ann, court.addPerson("Bob")).forEach(player -> court.intend(player, DOZING));

        until(moment -> moment.lastCall().isPresent());

        assertThat(serves.isCounting()).isFalse();
        assertThat(warning()).isEmpty();
    }

    @Test
    void aNewcomerCutsTheMatchAndTheScreenSaysSoAndKeepsTheTally() {
        playARally();
        assertThat(hud.at(CardPlace.SCORE)).doesNotContain("Others wait", "MATCHES WON");

        court.addPerson("Cat");
        run(1);
        assertThat(hud.at(CardPlace.NOTICES)).contains("Others are waiting, so this game decides");
        assertThat(hud.at(CardPlace.SCORE)).contains("Others wait");

        until(moment -> moment.court().board().phase() == Board.Phase.OVER);
        assertThat(hud.at(CardPlace.SCORE)).contains("MATCHES WON");
    }

    @Test
    void theWinnerStaysOnIsSaidOnlyWhenSomebodyWaits() {
        playARally();
        until(moment -> moment.court().board().phase() == Board.Phase.OVER);
        assertThat(hud.at(CardPlace.PROMPT)).doesNotContain("stays on");

        court.addPerson("Cat");
        run(0.5);
        assertThat(hud.at(CardPlace.PROMPT)).contains("The winner stays on");
    }

    private String warning() {
        return hud.at(CardPlace.WARNING);
    }

    private void openTheHud() {
        hud = WindowlessHud.of(court, false, new Notices(WindowlessHud.SETTINGS, Optional::empty));
    }

    private void playARally() {
        court.intend(ann, SERVING);
        court.intend(bob, DOZING);
        until(moment -> moment.lastCall().isPresent());
    }

    private void run(double seconds) {
        CourtTime end = court.now().plus(seconds);
        until(moment -> !moment.now().isBefore(end));
    }

    private void until(Predicate<Moment> done) {
        do {
            assertThat(court.now().seconds()).isLessThan(300);
            court.run(0.1);
            Moment moment = hud.frame(court.snapshot(ann), court.now(), 0.1);
            serves.see(moment.court());

        } while (!done.test(hud.moment()));
    }
}
