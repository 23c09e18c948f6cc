package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.GameWish;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Marker;
import squash.sim.game.Snapshot;
import squash.sim.interference.Decision;
import squash.sim.interference.Reason;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.Why;

/** A referee for interference, between processes. Ann is a person, and Bob a bot. */
final class InterferenceCourtTest {
    private static final Intent SERVING =
            new Intent(Vec3.ZERO, Shot.DRIVE, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO);

    private final SimulatedLan lan = SimulatedLan.seeded(5).delaying(0.02, 0.005);
    private final Promises promises = new Promises(lan);
    private Station ann;

    @Test
    void askingWithNobodyInTheWayLosesTheRallyForEveryone() {
        start();
        Call call = askForNothing(() -> {});

        assertThat(call.verdict().why()).isEqualTo(Why.NO_LET);
        assertThat(call.verdict().winner()).isEqualTo(lan.station("bob").id());
        Decision decision = call.verdict().decision();
        assertThat(decision.reason()).isEqualTo(Reason.NONE);
        assertThat(decision.striker()).isEqualTo(ann.id());
        assertThat(decision.players())
                .containsOnlyKeys(ann.id(), lan.station("bob").id());
        assertOneHistory();
    }

    @Test
    void anAppealThatNeverReachesTheTerrainIsALet() {
        start();
        Call call = askForNothing(() -> lan.station("terrain").deafTo = ann);

        assertThat(call.verdict().why()).isEqualTo(Why.LET);
    }

    @Test
    void anAppealIsAnsweredByTheTerrainsHeir() {
        start();
        Call call = askForNothing(() -> lan.crash("terrain"));

        assertThat(call.verdict().why()).isEqualTo(Why.NO_LET);
    }

    @Test
    void aBallThatHitsWhoeverIsToPlayDropsDeadAndLosesThemTheRally() {
        start();
        lan.runUntil("the ball hits Ann", 120, () -> {
            Snapshot court = ann.court();
            Marker marker = court.firstLocal().map(LocalPlayer::marker).orElse(null);
            Vec3 way = marker == null
                    ? Vec3.ZERO
                    : court.rallies().get(0).positionAt(marker.at()).flat().minus(placeOfAnn());
            boolean serves = court.rallies().stream().anyMatch(Rally::awaitsServe);
            ann.node.intend(
                    0,
                    serves
                            ? SERVING
                            : new Intent(way.times(1.5), null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));
            return ann.calls().stream()
                    .anyMatch(call -> call.verdict().why() == Why.HIT
                            && !ann.id().equals(call.verdict().winner()));
        });

        Decision decision = ann.calls().get(ann.calls().size() - 1).verdict().decision();
        assertThat(decision.reason()).isEqualTo(Reason.HIT);
        assertThat(decision.ball().flat().distanceTo(decision.players().get(ann.id())))
                .isLessThan(0.25);
        lan.run(0.8);
        Vec3 ball =
                ann.court().balls().get(0).rally().positionAt(ann.screenUpdate().time());
        assertThat(ball.flat().distanceTo(decision.ball().flat())).isLessThan(0.01);
        assertThat(ann.all(CourtEvent.Struck.class))
                .allMatch(struck -> struck.stroke().isByRacket());
        assertOneHistory();
    }

    @Test
    void playThatWantsARefereeDoesNotSettleForACourtWithout() {
        Station bob = lan.join("bob", Plans.play("bob", Plans.MATCH));
        ann = lan.join(
                "ann", Plans.asking(Plans.play("ann", Plans.refereed(Plans.MATCH)), GameWish.Option.INTERFERENCE));
        lan.run(5);

        assertThat(bob.all(CourtEvent.Ready.class).get(0).setup()).isEqualTo(Plans.MATCH);
        assertThat(ann.all(CourtEvent.Ready.class))
                .allMatch(ready -> ready.setup().interference());
    }

    private void start() {
        lan.withGame(Plans.refereed(Plans.MATCH), "bob");
        ann = lan.join("ann", Plans.person("ann"));
        ann.node.intend(0, SERVING);
    }

    /** Ann asks as soon as Bob has struck, far from him. */
    private Call askForNothing(Runnable mishap) {
        lan.runUntil(
                "it is Ann's turn",
                120,
                () -> ann.court().firstLocal().map(LocalPlayer::marker).orElse(null) != null
                        && ann.court().board().phase() == Board.Phase.PLAY);
        int calls = ann.calls().size();
        mishap.run();
        ann.node.intend(0, new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NOW));
        Station bob = lan.station("bob");
        lan.runUntil("the call", 20, () -> bob.calls().size() > calls);
        return bob.calls().get(calls);
    }

    private Vec3 placeOfAnn() {
        return ann.court()
                .player(ann.id())
                .orElseThrow()
                .motion()
                .positionAt(ann.screenUpdate().time());
    }

    private void assertOneHistory() {
        lan.run(1);
        promises.checkTheHistory();
        assertThat(lan.stations)
                .allMatch(station -> station.all(CourtEvent.Gap.class).isEmpty());
    }
}
