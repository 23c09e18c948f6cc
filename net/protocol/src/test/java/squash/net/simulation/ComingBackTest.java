package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.protocol.CourtEvent;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;

/** Whoever comes back after an absence takes nothing from those who stayed. */
final class ComingBackTest {
    private final SimulatedLan lan = SimulatedLan.seeded(1);

    private static int points(Station player) {
        return player.court().board().seatOf(player.id()).orElseThrow().points();
    }

    private void assertStays(Station heir) {
        assertThat(lan.running()).filteredOn(station -> station.isTerrain).containsExactly(heir);
        assertThat(heir.all(CourtEvent.Ready.class)).hasSize(1);
    }

    @Test
    void ballsThatPlayedAloneDoNotOutvoteThePlayerWhoWentOn() {
        lan.withGame(Plans.ARCADE, "ann").join("second", Plans.ball());
        Station ann = lan.station("ann");
        lan.run(5);
        lan.cutOff("terrain", "ball", "second");
        lan.run(25);
        int before = points(ann);

        lan.heal();
        lan.run(5);

        assertStays(ann);
        assertThat(points(ann)).isGreaterThanOrEqualTo(before).isGreaterThan(5);
    }

    @Test
    void norDoBotsOutvoteAPerson() {
        lan.withGame(Plans.ARCADE);
        Station ann = lan.join("ann", Plans.person("ann"));
        List.of("one", "two", "three").forEach(bot -> lan.join(bot, Plans.bot(bot)));
        lan.cutOff("ann");
        lan.run(6);

        lan.heal();
        lan.run(5);

        assertStays(ann);
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "2, 6", "1, 30"})
    void aHostWhoseClockStoodStillFollowsItsHeir(int guests, double secondsAsleep) {
        Station host = lan.join("host", Plans.play("host", Plans.ARCADE));
        lan.run(1);
        List.of("ann", "bob").subList(0, guests).forEach(name -> lan.join(name, Plans.person(name)));
        lan.run(3);

        host.suspend(secondsAsleep + 0.3);
        lan.run(secondsAsleep + 5);

        assertStays(lan.station("ann"));
        assertThat(host.court().players())
                .filteredOn(player -> !player.bot())
                .hasSize(guests + 1)
                .noneMatch(PlayerSnapshot::away);
    }

    @Test
    void aHostThatSleptTooBrieflyToBeReplacedCatchesUpWithItsMembers() {
        lan.withGame(Plans.MATCH, "ann", "bob").run(3);

        lan.station("terrain").suspend(0.8);
        lan.run(1.5);

        assertStays(lan.station("terrain"));
        assertThat(lan.station("terrain").screenUpdate().time().seconds()).isCloseTo(lan.now(), within(0.05));
    }

    @Test
    void aPlayerWhoseSeatANamesakeOfTheSameAccountTookJoinsAsANewcomer() {
        lan.accounts = name -> name.replace("other ", "");
        lan.withGame(Plans.ARCADE, "ann", "bob").run(1);
        Station first = lan.station("ann");
        Id seat = first.id();
        lan.freeze("ann", 5);
        lan.run(4);
        Station second = lan.join("other ann", Plans.bot("ann"));

        lan.run(4);

        assertThat(second.id()).isEqualTo(seat);
        assertThat(first.id()).isNotEqualTo(seat);
        assertThat(lan.station("bob").court().players())
                .extracting(PlayerSnapshot::name)
                .containsExactly("ann", "bob", "ann 2");
    }

    @Test
    void anHeirWhoCameLateKnowsWhoseSeatIsKept() {
        lan.withGame(Plans.ARCADE, "ann").run(1);
        Id seat = lan.station("ann").id();
        lan.crash("ann");
        lan.run(4);
        lan.losing(0.3).join("late", Plans.bot("late"));
        lan.run(4);
        lan.crash("terrain");
        lan.run(2);

        assertThat(lan.join("ann", Plans.bot("ann")).id()).isEqualTo(seat);
    }

    @Test
    void aNewcomerComesBeforeTheSeatThatHasBeenKeptLongest() {
        lan.withGame(Plans.ARCADE);
        IntStream.range(0, 16).forEach(index -> lan.join("p" + index, Plans.person("p" + index)));
        lan.crash("p7");
        lan.run(1);
        lan.crash("p3");
        lan.run(4);

        Station newcomer = lan.join("new", Plans.person("new"));

        assertThat(newcomer.court().players())
                .extracting(PlayerSnapshot::id)
                .hasSize(16)
                .contains(lan.station("p3").id())
                .doesNotContain(lan.station("p7").id());
    }
}
