package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.ScreenUpdate;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Member;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;

/** House bots that the players' processes run. */
final class SharedBotsTest {
    private static final Setup HALL = Setup.arcade(6, new Size(12, 14, 8)).sharingBots(true);

    private static SimulatedLan court(long seed, Setup setup, int bots, String... players) {
        var lan = SimulatedLan.seeded(seed);
        lan.join("terrain", Plans.terrain(setup, bots, 1));
        lan.join("watcher", Plans.watcher());
        Stream.of(players).forEach(name -> lan.join(name, Plans.bot(name)));
        return lan;
    }

    private static List<CourtEvent.HandedOver> handovers(SimulatedLan lan) {
        return lan.station("watcher").all(CourtEvent.HandedOver.class);
    }

    private static Map<Id, Id> runners(SimulatedLan lan) {
        return handovers(lan).stream()
                .collect(Collectors.toMap(CourtEvent.HandedOver::id, CourtEvent.HandedOver::to, (old, next) -> next));
    }

    private static int botsOf(SimulatedLan lan, String name) {
        return Collections.frequency(runners(lan).values(), lan.station(name).id());
    }

    @Test
    void tenBotsAmongFiveAreTwoEachAndAtThirtyPercentLossNoRunnerIsTakenForDead() {
        String[] players = {"ann", "bob", "cat", "dan", "eve"};
        var lan = court(1, HALL, 10, players);
        lan.run(5);
        assertThat(players).allMatch(name -> botsOf(lan, name) == 2);
        var states = new ArrayList<SimulatedLan.Sent>();
        lan.tap(sent -> {
            if (sent.packet().message() instanceof CourtReport) {
                states.add(sent);
            }
        });

        lan.losing(0.3).run(20);

        var last = new HashMap<Id, Member.Handover>();
        var movedAt = new HashMap<Id, Double>();
        for (SimulatedLan.Sent sent : states) {
            List<Member> bots = ((CourtReport) sent.packet().message())
                    .state().roster().stream()
                            .filter(member -> member.handover() != null)
                            .toList();
            assertThat(bots.stream()
                            .collect(Collectors.groupingBy(Member::runner))
                            .values())
                    .hasSize(5)
                    .allMatch(share -> share.size() == 2);
            for (Member bot : bots) {
                Member.Handover before = last.put(bot.id(), bot.handover());
                if (before != null && !before.equals(bot.handover())) {
                    assertThat(sent.at() - movedAt.getOrDefault(bot.id(), 0.0)).isGreaterThan(4.99);
                    movedAt.put(bot.id(), sent.at());
                }
            }
        }
        assertThat(movedAt).as("bots that followed the play").isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true, 1.5", "false, 0.3"})
    void aRunnerThatGoesIsReplacedAndItsBotsStay(boolean killed, double seconds) {
        var lan = court(2, HALL, 4, "ann", "bob");
        lan.run(6);

        if (killed) {
            lan.crash("ann");
        } else {
            lan.quit("ann");
        }
        lan.run(seconds);
        assertThat(botsOf(lan, "bob")).isEqualTo(4);
        lan.quit("bob");
        lan.run(0.3);

        assertThat(botsOf(lan, "terrain")).isEqualTo(4);
        assertThat(lan.station("watcher").all(CourtEvent.Left.class))
                .noneMatch(left -> runners(lan).containsKey(left.id()));
    }

    @Test
    void aHandoverCannotBeSeenAndTheOldRunnerStops() {
        var lan = court(3, HALL, 6, "ann", "bob", "cat").delaying(0.005, 0);
        lan.run(1);
        int before = handovers(lan).size();
        Snapshot shown = lan.station("watcher").court();
        for (int frame = 0; frame < 600; frame++) {
            lan.run(0.02);
            ScreenUpdate next = lan.station("watcher").screenUpdate();
            for (PlayerSnapshot player : ((Snapshot) next.state()).players()) {
                Vec3 expected = shown.player(player.id()).orElseThrow().motion().positionAt(next.time());
                assertThat(player.motion().positionAt(next.time()).distanceTo(expected))
                        .isLessThan(0.05);
            }
            shown = (Snapshot) next.state();
        }
        List<SimulatedLan.Sent> sent = lan.capture();
        int moves = handovers(lan).size();
        lan.run(0.6);

        assertThat(moves).isGreaterThan(before);
        assertThat(sent.stream()
                        .filter(one -> one.packet().message() instanceof PlayerReport)
                        .map(one -> one.packet().header().sender())
                        .distinct())
                .hasSize(9 + handovers(lan).size() - moves);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void inAMatchABotGoesToItsOpponentAndLosingItsRunnerCostsNoPoint(int seed) {
        var lan = SimulatedLan.seeded(seed);
        lan.join("terrain", Plans.terrain(Plans.MATCH.sharingBots(true), 1, 1));
        lan.join("watcher", Plans.watcher());
        lan.join("idle", Plans.person("idle"))
                .node
                .intend(
                        0,
                        new Intent(
                                Vec3.ZERO,
                                null,
                                Aim.STRAIGHT,
                                false,
                                new Wishes(false, true, false, false, null, 0, null),
                                LetRequest.NO));
        Id ann = lan.join("ann", Plans.bot("ann")).id();
        lan.runUntil("ann has the bot", 60, () -> botsOf(lan, "ann") == 1);
        lan.runUntil("ann has struck a good ball", 60, () -> lan.station("ann").court().rallies().stream()
                .anyMatch(rally -> rally.opening().rally() > 0
                        && rally.stroke().by().equals(ann)
                        && lan.station("ann")
                                        .court()
                                        .rules()
                                        .verdict(rally)
                                        .orElseThrow()
                                        .why()
                                == Why.NOT_UP));
        int calls = lan.station("watcher").calls().size();

        lan.freeze("ann", 2);
        lan.run(2);
        assertThat(botsOf(lan, "idle")).isOne();
        lan.runUntil(
                "the rally is called", 300, () -> lan.station("watcher").calls().size() > calls);

        assertThat(lan.station("watcher").calls().get(calls).verdict())
                .matches(verdict -> !(verdict.why() == Why.NOT_UP && ann.equals(verdict.winner())));
    }

    @Test
    void aRunnerWhoseBotClaimsTheImpossibleLosesItForGood() {
        var lan = court(5, HALL, 2, "ann", "bob");
        lan.run(7);

        lan.station("ann").tamper = Cheats.SPRINTING;
        lan.run(4);
        lan.station("ann").tamper = null;
        lan.run(6);

        assertThat(botsOf(lan, "bob")).isEqualTo(2);
    }

    @Test
    void theSharesOutliveTheTerrain() {
        var lan = court(6, HALL, 4, "ann", "bob");
        lan.run(6);
        Map<Id, Id> before = runners(lan);

        lan.crash("terrain");
        lan.run(3);

        assertThat(lan.station("watcher").all(CourtEvent.Takeover.class)).isNotEmpty();
        assertThat(runners(lan)).isEqualTo(before);
        assertThat(lan.station("watcher").court().players()).hasSize(6).allMatch(player -> player.motion()
                .trustedUntil()
                .isAfter(lan.station("watcher").screenUpdate().time()));
    }
}
