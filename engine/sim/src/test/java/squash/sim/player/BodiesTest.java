package squash.sim.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/** What happens when people meet, on a rehearsed court. */
class BodiesTest {
    private OfflineCourt court = new OfflineCourt(Setup.arcade(6, Size.REGULATION), 1);
    private double nearest = Double.POSITIVE_INFINITY;

    @Test
    void inArcadeTwoWhoMeetHeadOnGiveWayEquallyAndPass() {
        Id ann = standing("ann", new Vec3(0, 0, 2));
        Id bob = standing("bob", new Vec3(0, 0, 8));
        Vec3 annFrom = place(ann);
        Vec3 bobFrom = place(bob);
        Vec3 way = bobFrom.minus(annFrom).unit();

        court.intend(ann, running(way));
        court.intend(bob, running(way.times(-1)));
        watch(ann, bob, 1.3);

        assertThat(nearest).isBetween(BodySpacing.TOUCHING, 1.0);
        assertThat(place(ann).z()).isGreaterThan(place(bob).z() + 1);
        assertThat(BodySpacing.toLine(place(ann), annFrom, bobFrom))
                .isGreaterThan(0.1)
                .isCloseTo(BodySpacing.toLine(place(bob), annFrom, bobFrom), within(0.1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.75, 0.5})
    void whoeverStandsRightBehindSomebodyAndSetsOffGetsRoundThem(double effort) {
        court = new OfflineCourt(Setup.match(11, 2, Setup.Bounce.LIVELY), 1);
        Id ann = standing("ann", new Vec3(0, 0, 7));
        Id bob = standing("bob", new Vec3(0, 0, 6.3));
        Vec3 blocked = place(bob);

        court.intend(ann, running(blocked.minus(place(ann)).unit().times(effort)));
        watch(ann, bob, 2);

        assertThat(nearest).isGreaterThan(BodySpacing.TOUCHING);
        assertThat(place(ann).z()).isLessThan(blocked.z() - 1);
    }

    @Test
    void pressingIntoATakenCornerComesToRestWithNoOverlapAndNoTremble() {
        Id ann = standing("ann", new Vec3(0, 0, 7));
        Id bob = standing("bob", new Vec3(2.9, 0, 9.4));
        Intent intoTheCorner = running(new Vec3(1, 0, 1).unit());

        court.intend(bob, intoTheCorner);
        court.intend(ann, intoTheCorner);
        watch(ann, bob, 4);
        List<Vec3> path = watch(ann, bob, 2);

        assertThat(nearest).isBetween(BodySpacing.TOUCHING, 1.0);
        assertThat(path).allMatch(step -> step.distanceTo(path.get(0)) < 0.01);
    }

    @Test
    void whoeverIsToHitRunsStraightAndTheOtherIsEasedAside() {
        court = new OfflineCourt(Setup.match(11, 2, Setup.Bounce.LIVELY), 1);
        court.addBall();
        court.intend(court.addPerson("ann"), running(Vec3.ZERO));
        court.intend(court.addPerson("bob"), running(Vec3.ZERO));
        court.runUntil(() -> court.board().rallies() > 0, 10);
        Start.Serve serve = court.board().nextServe();
        court.runUntil(() -> !court.snapshot().rallies().get(0).awaitsServe(), 20);
        Vec3 from = place(serve.receiver());
        Vec3 blocked = place(serve.server());

        court.intend(serve.receiver(), running(blocked.minus(from).unit()));
        List<Vec3> path = watch(serve.receiver(), serve.server(), 1.2);

        assertThat(nearest).isBetween(BodySpacing.TOUCHING, 1.0);
        assertThat(path).allMatch(step -> BodySpacing.toLine(step, from, blocked.plus(blocked.minus(from))) < 0.01);
        assertThat(path).anyMatch(step -> step.distanceTo(blocked) < 0.1);
        assertThat(place(serve.server()).distanceTo(blocked)).isBetween(BodySpacing.TOUCHING, 1.5);
    }

    private Id standing(String name, Vec3 where) {
        Id player = court.addPerson(name);
        while (place(player).distanceTo(where) > 0.05) {
            court.intend(player, running(where.minus(place(player)).times(0.5)));
            court.run(0.05);
        }
        court.intend(player, running(Vec3.ZERO));
        court.run(1);
        return player;
    }

    /** The first one's path. */
    private List<Vec3> watch(Id one, Id other, double seconds) {
        var path = new ArrayList<Vec3>();
        for (int frame = 0; frame < seconds * 100; frame++) {
            court.run(0.01);
            path.add(place(one));
            nearest = Math.min(nearest, place(one).distanceTo(place(other)));
        }
        return path;
    }

    private Vec3 place(Id player) {
        Motion motion = court.snapshot().player(player).orElseThrow().motion();
        return motion.positionAt(court.now());
    }

    private static Intent running(Vec3 way) {
        return new Intent(way, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO);
    }
}
