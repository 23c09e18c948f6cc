package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Timing;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Call;
import squash.sim.rules.Setup;

/** Promise 8 on a court: nobody wins because their own cable came out. */
final class OneResultTest {
    private final SimulatedLan lan = SimulatedLan.seeded(2);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anOutageOfOverAMinuteLeavesTheMatchUnfinishedForBoth(boolean isTheHosts) {
        Station north = lan.join("north", Plans.play("north", Plans.MATCH));
        lan.run(1);
        Station south = lan.join("south", Plans.person("south"));
        hurry(north, south);
        lan.runCalls("south", 1);

        lan.cutOff(isTheHosts ? "north" : "south");
        lan.run(68);

        assertThat(List.of(north, south)).allSatisfy(player -> {
            assertThat(player.all(CourtEvent.Walkover.class)).isEmpty();
            assertThat(player.notes).anyMatch(note -> note.startsWith("the match is unfinished"));
        });
        lan.heal();
        lan.run(10);
        assertThat(List.of(north, south)).allMatch(player -> player.stored.isEmpty());
        assertThat(south.court().board().seats()).hasSize(2);
    }

    @Test
    void aHalfOfADoublesMatchDoesNotFinishItWithSubstitutes() {
        lan.withGame(Plans.DOUBLES, "ann", "bob", "cat", "dan", "eve", "fay").runCalls("ann", 1);
        CourtTime match = lan.station("ann").court().board().matchBegunAt();

        lan.cutOff("cat", "dan");
        lan.run(70);

        assertThat(lan.station("ann").court().board().matchBegunAt()).isGreaterThan(match);
        assertThat(lan.stations).allMatch(station -> station.stored.isEmpty());
    }

    /** A half can give the last rally only to the one who is absent, so each would store a loss. */
    @Test
    void aLastRallyThatOnlyOnePlayerSawIsStoredByNeither() {
        int calledAlone = 0;
        for (int tenths = 0; tenths < 30; tenths += 2) {
            var split = SimulatedLan.seeded(tenths);
            split.join("terrain", Plans.terrain(Setup.match(1, 1, Setup.Bounce.LIVELY), 0, 1));
            Station north = split.join("north", Plans.person("north"));
            Station south = split.join("south", Plans.person("south"));
            hurry(north, south);
            split.runUntil(
                    "it is match ball",
                    60,
                    () -> !north.court().board().inPlay().isEmpty()
                            && north.calls().size() % 2 == 1);
            split.run(tenths / 10.0);
            int calls = north.calls().size();
            int rows = north.stored.size();

            split.cutOff("south");
            split.run(20);

            if (north.calls().stream().skip(calls).anyMatch(call -> call.remarks()
                    .contains(Call.Remark.MATCH))) {
                calledAlone++;
                assertThat(north.stored).hasSize(rows);
            }
        }
        assertThat(calledAlone).isPositive();
    }

    @Test
    void aKeptSeatRunsOutAfterAMinuteUnderAnyTerrain() {
        lan.withGame(Plans.MATCH, "ann", "bob").run(5);
        Id bob = lan.station("bob").id();
        lan.crash("bob");
        lan.run(30);
        Station late = lan.join("late", Plans.bot("late"));
        lan.crash("terrain");
        lan.run(15);
        lan.crash("ann");

        double left = lan.runUntil(
                "the seat is gone", 60, () -> late.court().player(bob).isEmpty());

        assertThat(45 + left).isCloseTo(Timing.MEMBER_GONE + Timing.SEAT_KEPT, within(1.0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.25, 1.4, 2.3})
    void aHostThatWasAloneForAMomentDoesNotOverruleTwoPlayers(double seconds) {
        blip(1, seconds);
    }

    @Test
    @Tag("full")
    void norAfterASplitOfAnyLength() {
        IntStream.range(40, 440).parallel().forEach(hundredths -> blip(hundredths, hundredths / 100.0));
    }

    /** It comes as a round is about to end. */
    private static void blip(long seed, double seconds) {
        var lan = SimulatedLan.seeded(seed).delaying(0.0005, 0.002);
        lan.join("host", Plans.terrain(Plans.ARCADE.inRoundsOf(8), 1, 2));
        Station ann = lan.join("ann", Plans.bot("ann"));
        Station bob = lan.join("bob", Plans.bot("bob"));
        lan.run(10.3 - lan.now() + seed % 10 * 0.05);

        lan.cutOff("host");
        lan.run(seconds);
        lan.heal();
        lan.run(5);

        // If the link heals just as ann takes over, bob never leaves the host, and it is ann who was alone.
        boolean bobStayed = bob.all(CourtEvent.Takeover.class).isEmpty();
        assertThat(List.of(ann, bob))
                .as("after %.2f s apart, on %s", seconds, lan)
                .allSatisfy(player -> {
                    assertThat(player.all(CourtEvent.Ready.class))
                            .hasSizeBetween(1, player == ann && bobStayed ? 2 : 1);
                    assertThat(player.all(CourtEvent.RoundEnded.class))
                            .hasSize(1)
                            .isEqualTo(ann.all(CourtEvent.RoundEnded.class));
                });
    }

    private static void hurry(Station... players) {
        Stream.of(players).forEach(player -> player.node.intend(0, Club.HASTY));
    }
}
