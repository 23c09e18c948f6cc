package squash.view.tv;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import squash.sim.bot.Bot;
import squash.sim.bot.BotStyle;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Stroke;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Racket;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.view.feed.Moment;
import squash.view.feed.Playhead;
import squash.view.scene.draw.CameraShot;
import squash.view.tv.Clip.Showing;

/** The director, on matches in virtual time. */
class DirectorTest {
    private static final double FRAME_SECONDS = 0.05;

    private final OfflineCourt court = new OfflineCourt(Setup.match(3, 2, Setup.Bounce.LIVELY), 1);
    private final Playhead playhead = new Playhead();
    private final Director director = new Director();
    private Id me;

    @Test
    void aWatcherSeesRalliesFromTheMainCameraAndCloserShotsBetweenThemUnlessTheCameraIsFixed() {
        twoBots(1);
        var fixed = new Director();
        fixed.setFixedCamera(true);
        var closer = new HashSet<CameraShot>();
        runUntil(() -> {
            if (moment().served().isPresent()) {
                assertThat(director.shot(moment())).isEmpty();
                assertThat(director.full()).isEmpty();
            }
            director.shot(moment()).ifPresent(closer::add);
            fixed.advance(moment());
            assertThat(fixed.directs()).isFalse();
            assertThat(fixed.full()).isEmpty();
            return court.board().phase() == Board.Phase.OVER;
        });
        assertThat(closer).hasSizeGreaterThan(3);
    }

    @Test
    void theLastTwoShotsOfALongRallyComeAgainSlowlyAndWhereTheyWere() {
        twoBots(4);
        runUntil(() -> director.inset()
                .filter(showing -> showing.clip().mark() == null)
                .isPresent());
        Clip clip = director.inset().orElseThrow().clip();
        Rally rally = clip.courtAt(clip.to()).balls().get(0).rally();

        assertThat(rally.stroke().number()).isGreaterThanOrEqualTo(Director.LONG_RALLY_STROKES);
        assertThat(clip.speed()).isLessThan(0.6);
        assertThat(rally.flights())
                .filteredOn(flight -> flight.stroke().at().isAfter(clip.from()))
                .hasSize(2)
                .allSatisfy(flight -> {
                    Stroke stroke = flight.stroke();
                    Snapshot then = clip.courtAt(stroke.at());
                    PlayerSnapshot striker = then.player(stroke.by()).orElseThrow();
                    assertThat(then.balls().get(0).rally().positionAt(stroke.at()))
                            .isEqualTo(stroke.point());
                    assertThat(striker.racket().reaches(striker.motion().positionAt(stroke.at()), stroke.point()))
                            .isTrue();
                });
    }

    @Test
    void aGamesLastRallyFillsTheScreenAndEndsBeforeTheNextServe() {
        twoBots(1);
        runUntil(() -> director.full().isPresent());
        Showing showing = director.full().orElseThrow();
        Call call = moment().lastCall().orElseThrow();
        assertThat(call.remarks()).contains(Call.Remark.GAME);
        assertThat(showing.clip().to()).isGreaterThan(call.verdict().at());

        runUntil(() -> director.full().isEmpty());
        assertThat(showing.isOver(court.now())).isTrue();
        assertThat(moment().served()).isEmpty();
    }

    @Test
    void aPlayerGetsNoReplayUnaskedAndAnInsetThatHoldsNobodyUp() {
        court.addBall();
        me = court.add(
                "Ann",
                RosterPlayer.Kind.PERSON,
                Racket.REAL_CM,
                Bot.of(court.snapshot().rules().setup(), 4, BotStyle.ALL_ROUNDER, new SplittableRandom(1)));
        court.add(
                "Bob",
                RosterPlayer.Kind.PERSON,
                Racket.REAL_CM,
                Bot.of(court.snapshot().rules().setup(), 4, BotStyle.ALL_ROUNDER, new SplittableRandom(2)));
        runUntil(() -> {
            assertThat(director.inset().filter(showing -> showing.clip().mark() == null))
                    .isEmpty();
            return court.board().callCount() == 3;
        });

        director.toggleReplay();
        assertThat(director.inset()).isPresent();
        assertThat(director.holdsTheCourt()).isFalse();
        director.toggleReplay();
        assertThat(director.inset()).isEmpty();
    }

    @Test
    void aSoloCourtWaitsForTheWholeRally() {
        court.addBall();
        me = court.addPerson("Ann");
        court.addBot("Bob", 2);
        runUntil(() ->
                moment().served().filter(rally -> rally.stroke().number() == 3).isPresent());
        CourtTime served =
                moment().served().orElseThrow().flights().get(1).stroke().at();

        director.toggleReplay();
        runUntil(() -> director.full().isPresent());
        Showing showing = director.full().orElseThrow();
        assertThat(showing.clip().from()).isLessThan(served);
        assertThat(showing.clip().to())
                .isGreaterThan(moment().lastCall().orElseThrow().verdict().at());

        runUntil(() -> {
            assertThat(court.board().phase()).isEqualTo(Board.Phase.PAUSED);
            return director.full().isEmpty();
        });
        assertThat(showing.isOver(court.now())).isTrue();
        runUntil(() -> moment().served().isPresent());
    }

    @Test
    void aSeekEndsEveryReplay() {
        twoBots(4);
        runUntil(() -> director.inset().isPresent());
        director.advance(playhead.advance(court.snapshot(), court.now().plus(-30)));
        assertThat(director.inset()).isEmpty();
    }

    @Test
    void theTapeIsShortWhereThereIsNoRallyToKeep() {
        var recording = new RecentSnapshots();
        for (double seconds = 0; seconds < 60; seconds += FRAME_SECONDS) {
            CourtTime now = CourtTime.ofSeconds(seconds);
            recording.record(playhead.advance(court.snapshot(), now), now.plus(-4));
        }
        assertThat(recording.start().seconds()).isBetween(55.9, 56.1);
    }

    /** Poor ones play short rallies, and so end a game soon. */
    private void twoBots(int skill) {
        court.addBall();
        court.addBot("Ann", skill);
        court.addBot("Bob", skill);
    }

    private Moment moment() {
        return playhead.moment();
    }

    /** The user, if they have no mind of their own, holds the drive key. */
    private void runUntil(BooleanSupplier condition) {
        do {
            assertThat(court.now().seconds()).as("seconds of play").isLessThan(1200);
            if (me != null) {
                var wishes = new Wishes(true, false, director.holdsTheCourt(), false, null, 0, null);
                court.intend(me, new Intent(Vec3.ZERO, Shot.DRIVE, Aim.STRAIGHT, true, wishes, LetRequest.NO));
            }
            court.run(FRAME_SECONDS);
            director.advance(playhead.advance(me == null ? court.snapshot() : court.snapshot(me), court.now()));
        } while (!condition.getAsBoolean());
    }
}
