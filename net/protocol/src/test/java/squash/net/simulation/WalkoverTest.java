package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import squash.net.protocol.CourtEvent;
import squash.net.wire.message.CourtReport;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Seat;
import squash.sim.rules.Withdrawal;

/** The referee publishes who gave a match up and why, and every process tells of it once. */
final class WalkoverTest {
    @ParameterizedTest
    @EnumSource(names = {"QUIT", "SAT_OUT"})
    void everyoneIsToldTheSame(Withdrawal.Reason why) {
        var lan = SimulatedLan.seeded(5).losing(0.2).withGame(Plans.MATCH, "north");
        Station south = lan.join("south", Plans.person("south"));
        Station watcher = lan.join("watcher", Plans.watcher());
        south.node.intend(0, new Intent(Vec3.ZERO, Shot.DRIVE, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));
        lan.runCalls("watcher", 2);

        if (why == Withdrawal.Reason.QUIT) {
            lan.quit("south");
        } else {
            south.node.intend(0, ResultSchedule.SITTING_OUT);
        }
        lan.run(80);

        List<CourtEvent.Walkover> told = watcher.all(CourtEvent.Walkover.class);
        assertThat(told)
                .singleElement()
                .extracting(CourtEvent.Walkover::withdrawal)
                .satisfies(match -> {
                    assertThat(match.why()).isEqualTo(why);
                    assertThat(match.losers()).extracting(Seat::player).containsExactly(south.id());
                    assertThat(match.winners())
                            .extracting(Seat::player)
                            .containsExactly(lan.station("north").id());
                    assertThat(match.score())
                            .isEqualTo(watcher.calls()
                                    .get(watcher.calls().size() - 1)
                                    .score());
                });
        assertThat(lan.station("north").all(CourtEvent.Walkover.class)).isEqualTo(told);
        assertThat(lan.station("terrain").all(CourtEvent.Walkover.class)).isEqualTo(told);
    }

    @Test
    void anHeirThatMissedTheHostsWalkoverGivesItAgainAndNobodyTellsOfItTwice() {
        var lan = SimulatedLan.seeded(5).withGame(Plans.MATCH, "host", "heir");
        Station host = lan.station("host");
        Station heir = lan.station("heir");
        Station watcher = lan.join("watcher", Plans.watcher());
        lan.quit("terrain");
        lan.runCalls("watcher", 2);

        lan.tap(sent -> heir.deaf = sent.packet().message() instanceof CourtReport);
        lan.quit("host");
        lan.run(3);

        assertThat(heir.all(CourtEvent.Takeover.class)).hasSize(2);
        assertThat(heir.all(CourtEvent.Walkover.class)).hasSize(1);
        assertThat(watcher.all(CourtEvent.Walkover.class))
                .singleElement()
                .satisfies(told -> assertThat(told.withdrawal().player()).isEqualTo(host.id()));
    }

    @Test
    void silenceLosesAMatchWhereMostOfItsPlayersAreStillHeard() {
        var lan = SimulatedLan.seeded(5).withGame(Plans.DOUBLES, "north", "east", "west", "south");
        lan.runCalls("north", 1);

        lan.crash("south");
        lan.run(70);

        assertThat(lan.station("north").all(CourtEvent.Walkover.class))
                .singleElement()
                .extracting(CourtEvent.Walkover::withdrawal)
                .satisfies(match -> {
                    assertThat(match.why()).isEqualTo(Withdrawal.Reason.SILENT);
                    assertThat(match.player()).isEqualTo(lan.station("south").id());
                });
        assertThat(Stream.of("north", "east", "west")
                        .map(name -> lan.station(name).stored.get(0).isWon()))
                .containsExactlyInAnyOrder(true, true, false);
    }

    @Test
    void anHeirKnowsOfAGoodbyeThatWasSaidToTheTerrainBeforeIt() {
        var lan = SimulatedLan.seeded(5).withGame(Plans.MATCH, "north", "south");
        lan.runCalls("north", 1);

        lan.crash("terrain");
        lan.quit("south");
        lan.run(15);

        assertThat(lan.station("north").stored)
                .singleElement()
                .matches(row -> row.isWon() && row.match().isWalkover());
    }
}
