package squash.sim.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.flight.Stroke;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Motion;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Opening;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.shots.ShotFeel;
import squash.sim.shots.Technique;

/** What a person's keys do, on a rehearsed court. */
class AthleteTest {
    private static final Setup.Match MATCH = Setup.match(11, 2, Setup.Bounce.LIVELY);
    private static final Intent READY = keys(Vec3.ZERO, null, false);

    private final List<Stroke> strokes = new ArrayList<>();

    @Test
    void aPlayerSetsOffAfterTheDelaySpeedsUpToTheTopSpeedAndStopsAtTheWall() {
        OfflineCourt court = court(MATCH);
        Id ann = court.addPerson("ann");
        court.run(1);

        court.intend(ann, keys(new Vec3(0, 0, -5), null, false));

        Motion motion = motion(court, ann);
        CourtTime start = court.now().plus(Athlete.MOVE_DELAY_SECONDS);
        assertThat(motion.velocityAt(start).length()).isZero();
        assertThat(motion.velocityAt(start.plus(0.2)).length()).isCloseTo(2, within(0.01));
        assertThat(motion.velocityAt(start.plus(1)).length()).isCloseTo(4.4, within(0.01));
        assertThat(motion.positionAt(start.plus(5)).z()).isEqualTo(0.25);
    }

    @Test
    void holdingOneKeyWithTheAssistOnKeepsAnArcadeRallyGoing() {
        OfflineCourt court = court(Setup.arcade(2, Size.REGULATION));
        court.intend(court.addPerson("ann"), keys(Vec3.ZERO, Shot.DRIVE, true));

        court.run(30);

        assertThat(court.board().seats().get(0).points()).isGreaterThan(10);
        assertThat(court.board().calls()).isEmpty();
    }

    @Test
    void aRacketThatIsNotPreparedLetsTheBallBy() {
        OfflineCourt court = court(Setup.arcade(6, new Size(3, 3, 3)));
        court.intend(court.add("ann", RosterPlayer.Kind.PERSON, Racket.MAX_CM, null), keys(Vec3.ZERO, null, true));

        court.run(20);

        assertThat(strokes).isEmpty();
    }

    @Test
    void aServeThatIsNotPlayedWithinTenSecondsIsPlayedFromTheBoxAndIsGood() {
        OfflineCourt court = twoPeopleAtTheServe();
        Opening opening = court.board().inPlay().get(0).opening();
        Start.Serve serve = court.board().nextServe();

        assertThat(court.runUntil(() -> !strokes.isEmpty(), 20)).isTrue();
        Vec3 stance = motion(court, serve.server()).positionAt(court.now());
        court.runUntil(() -> court.board().callCount() > 0, 10);

        assertThat(strokes.get(0).at().secondsSince(opening.at())).isCloseTo(10, within(0.06));
        assertThat(stance.x() * serve.box().side()).isBetween(1.6, 3.2);
        assertThat(stance.z()).isBetween(5.49, 7.09);
        assertThat(court.board().calls().get(0).verdict().winner()).isEqualTo(serve.server());
    }

    @Test
    void aTapServesFromTheBoxThatWasAskedFor() {
        OfflineCourt court = twoPeopleAtTheServe();
        Id server = court.board().nextServe().server();
        var left = new Wishes(true, false, false, false, ServiceBox.LEFT, 0, null);
        court.intend(server, new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, left, LetRequest.NO));
        court.run(4);

        court.intend(server, new Intent(Vec3.ZERO, Shot.DRIVE, Aim.STRAIGHT, false, left, LetRequest.NO));
        court.run(0.02);
        court.intend(server, new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, left, LetRequest.NO));
        court.run(0.3);

        assertThat(strokes)
                .singleElement()
                .extracting(Stroke::point)
                .isEqualTo(ServiceBox.LEFT.toss().toFloats());
    }

    @Test
    void theMarkerShowsOnlyToWhoeverIsToPlayAndTheStrikerMustRecover() {
        OfflineCourt court = twoPeopleAtTheServe();
        Start.Serve serve = court.board().nextServe();
        court.intend(serve.server(), keys(new Vec3(0, 0, -1), Shot.DRIVE, false));
        court.runUntil(() -> !strokes.isEmpty(), 5);
        CourtTime struck = strokes.get(0).at();

        court.run(0.5);

        assertThat(court.snapshot(serve.server())
                        .firstLocal()
                        .map(LocalPlayer::marker)
                        .orElse(null))
                .isNull();
        assertThat(court.snapshot(serve.receiver())
                        .firstLocal()
                        .map(LocalPlayer::marker)
                        .orElse(null))
                .isNotNull();
        assertThat(motion(court, serve.server()).velocityAt(struck.plus(0.24)).length())
                .isZero();
        assertThat(motion(court, serve.server()).velocityAt(struck.plus(0.3)).length())
                .isPositive();
    }

    private OfflineCourt twoPeopleAtTheServe() {
        OfflineCourt court = court(MATCH);
        court.intend(court.addPerson("ann"), READY);
        court.intend(court.addPerson("bob"), READY);
        court.runUntil(() -> court.board().rallies() > 0, 10);
        return court;
    }

    private OfflineCourt court(Setup setup) {
        var court = new OfflineCourt(setup, 1);
        court.addBall();
        court.onStrike(rally -> strokes.add(rally.stroke()));
        return court;
    }

    private static Motion motion(OfflineCourt court, Id player) {
        return court.snapshot().player(player).orElseThrow().motion();
    }

    private static Intent keys(Vec3 direction, Shot shot, boolean assist) {
        return new Intent(direction, shot, Aim.STRAIGHT, assist, Wishes.READY, LetRequest.NO);
    }

    @Property(tries = 40, seed = "1")
    void aServeIsGoodWhereverItIsAimed(@ForAll long seed, @ForAll Shot shot) {
        var random = new SplittableRandom(seed);
        strokes.clear();
        OfflineCourt court = twoPeopleAtTheServe();
        Id server = court.board().nextServe().server();
        var pointer = new Aim.Spot(random.nextDouble(-4, 4), random.nextDouble(0, 6));
        court.intend(server, new Intent(Vec3.ZERO, shot, pointer, true, Wishes.READY, LetRequest.NO));

        court.runUntil(() -> court.board().callCount() > 0, 20);

        assertThat(court.board().calls().get(0).verdict().winner()).isEqualTo(server);
    }

    @Test
    void lettingGoOnTheCueIsPerfectAndForwardThenPlaysAKill() {
        OfflineCourt court = twoPeopleAtTheServe();
        Start.Serve serve = court.board().nextServe();
        court.intend(serve.server(), keys(Vec3.ZERO, Shot.DRIVE, true));
        court.runUntil(() -> !strokes.isEmpty(), 5);
        Intent kill = keys(new Vec3(0, 0, -1), Shot.DRIVE, true);
        court.intend(serve.receiver(), kill);
        court.run(0.6);
        court.runTo(court.snapshot(serve.receiver()).locals().get(0).cue());
        court.intend(serve.receiver(), kill.lettingGo(court.now()));
        court.runUntil(() -> strokes.size() == 2, 1);

        ShotFeel feel = court.snapshot(serve.receiver()).locals().get(0).feel();
        assertThat(feel.isPerfect()).isTrue();
        assertThat(Technique.of(feel.swing())).isEqualTo(Technique.KILL);
        assertThat(court.snapshot()
                        .player(serve.receiver())
                        .orElseThrow()
                        .body()
                        .perfect())
                .isTrue();
    }

    @Test
    void someTirednessLastsIntoTheNextRallyAndNoneIntoTheNextGame() {
        OfflineCourt court = court(Setup.match(2, 2, Setup.Bounce.LIVELY));
        Id ann = court.addPerson("ann");
        List.of(ann, court.addPerson("bob")).forEach(player -> court.intend(player, keys(Vec3.ZERO, Shot.DRIVE, true)));
        DoubleSupplier breath =
                () -> court.snapshot().player(ann).orElseThrow().body().breath();

        court.runUntil(() -> court.board().callCount() == 1, 100);
        double spent = breath.getAsDouble();
        court.run(1.9);
        assertThat(breath.getAsDouble()).isBetween(spent + 0.1, 0.95);

        court.runUntil(() -> court.board().isBetweenGames(), 1000);
        court.run(4);
        assertThat(breath.getAsDouble()).isEqualTo(1);
    }
}
