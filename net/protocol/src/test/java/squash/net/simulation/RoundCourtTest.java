package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.GameWish;
import squash.sim.court.Vec3;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Setup;

class RoundCourtTest {
    private static final Setup ROUNDS = Plans.inRounds(Plans.ARCADE, 12);

    private final SimulatedLan lan = SimulatedLan.seeded(1).delaying(0.002, 0.004);

    @Test
    void theTargetsTheClockAndTheTallySurviveTheTerrain() {
        lan.withGame(ROUNDS, "ann", "bob");
        Station ann = lan.station("ann");
        lan.runUntil("round 2 is on", 60, () -> ann.court().board().round().number() == 2);
        Board before = ann.court().board();

        lan.crash("terrain");
        lan.runUntil(
                "there is an heir", 4, () -> !ann.all(CourtEvent.Takeover.class).isEmpty());
        assertThat(ann.court().board().round()).isEqualTo(before.round());
        lan.losing(0.2).runUntil("all have round 2's result", 30, () -> Stream.of("ann", "bob", "ball")
                .allMatch(name -> rounds(name).size() == 2));

        assertThat(rounds("ann")).isEqualTo(rounds("bob")).isEqualTo(rounds("ball"));
        assertThat(rounds("ann").get(1).at()).isEqualTo(before.round().endsAt());
        assertThat(rounds("ann").get(1).score())
                .anyMatch(seat -> seat.points() > 0)
                .allMatch(seat -> seat.games()
                        == rounds("ann").stream()
                                .filter(round -> round.winners().contains(seat.player()))
                                .count());
        assertThat(ann.all(CourtEvent.Gap.class)).isEmpty();
    }

    @Test
    void aCourtThatAPersonHostsWaitsForThemAndPlayJoinsNoCourtWithoutRounds() {
        Station endless = lan.join("endless", Plans.terrain(Plans.ARCADE));
        Station host = lan.join("host", Plans.asking(Plans.play("host", ROUNDS), GameWish.Option.ROUND));
        lan.run(10);
        assertThat(host.ready().court()).isNotEqualTo(endless.ready().court());
        assertThat(host.all(CourtEvent.Launched.class)).isEmpty();

        host.node.intend(0, new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));
        lan.runUntil("a ball is launched", 7, () -> !host.all(CourtEvent.Launched.class)
                .isEmpty());
    }

    @Test
    void whoeverComesDuringThePodiumIsNotToldOfThatRound() {
        lan.join("terrain", Plans.terrain(Plans.inRounds(Plans.ARCADE, 5), 1, 1));
        lan.runUntil("a round ends", 20, () -> !rounds("terrain").isEmpty());
        lan.join("watcher", Plans.watcher());
        lan.runUntil("the watcher sees one end", 40, () -> !rounds("watcher").isEmpty());

        assertThat(rounds("watcher")).extracting(CourtEvent.RoundEnded::number).containsExactly(2);
    }

    private List<CourtEvent.RoundEnded> rounds(String name) {
        return lan.station(name).all(CourtEvent.RoundEnded.class);
    }
}
