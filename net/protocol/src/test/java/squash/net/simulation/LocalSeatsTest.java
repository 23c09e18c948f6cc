package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.PlayerSnapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Setup;

/** Several people who play through one process. */
final class LocalSeatsTest {
    private final SimulatedLan lan = SimulatedLan.seeded(3).losing(0.1);

    private Station sofa(Plan.Host host) {
        List<Plan.Guest> two = Stream.of("north", "south")
                .map(name -> Plans.person(name).guests().get(0))
                .toList();
        return lan.join("sofa", new Plan(host, two, Plan.Wanted.ANY, null, 0));
    }

    private static Plan.Guest person(String name) {
        return Plans.person(name).guests().get(0);
    }

    private static List<String> namesAt(Station station) {
        return station.court().players().stream().map(PlayerSnapshot::name).toList();
    }

    private static Intent running(double x) {
        return new Intent(new Vec3(x, 0, 0), null, Aim.STRAIGHT, false, Wishes.NONE, LetRequest.NO);
    }

    @Test
    void eachSeatIsAPlayerWithItsOwnIntents() {
        Station terrain = lan.join("terrain", Plans.terrain(Plans.ARCADE));
        Station sofa = sofa(null);

        sofa.node.intend(0, running(-1));
        sofa.node.intend(1, running(1));
        lan.run(3);

        List<Id> ids = sofa.court().locals().stream().map(LocalPlayer::id).toList();
        assertThat(sofa.all(CourtEvent.Ready.class))
                .extracting(CourtEvent.Ready::id)
                .isEqualTo(ids);
        assertThat(ids)
                .map(id -> terrain.court().player(id).orElseThrow())
                .map(player -> player.name() + " "
                        + (int) Math.signum(player.motion()
                                .positionAt(terrain.screenUpdate().time())
                                .x()))
                .containsExactly("north -1", "south 1");
    }

    @Test
    void theirProcessInheritsTheCourtInTheUsualTimeAndKeepsBoth() {
        lan.join("terrain", Plans.terrain(Plans.ARCADE, 0, 1));
        Station sofa = sofa(null);
        Station guest = lan.join("guest", Plans.bot("guest"));

        lan.crash("terrain");
        assertThat(lan.runUntil("the take-over", 5, () -> sofa.isTerrain)).isLessThan(1.5);
        lan.run(6);

        assertThat(guest.all(CourtEvent.Left.class)).isEmpty();
        assertThat(guest.court().players()).hasSize(3);
    }

    @Test
    void bothGetTheirOwnSeatsBackAfterACrash() {
        Station terrain = lan.join("terrain", Plans.terrain(Plans.ARCADE));
        Station sofa = sofa(null);
        lan.run(3);
        List<Id> before = sofa.court().locals().stream().map(LocalPlayer::id).toList();

        lan.crash("sofa");
        lan.run(1);
        Station again = sofa(null);
        lan.run(8);

        assertThat(again.court().locals()).map(LocalPlayer::id).hasSize(2).isEqualTo(before);
        assertThat(namesAt(terrain)).containsExactlyInAnyOrder("north", "south");
    }

    @Test
    void twoWhoHostPlayEachOtherAndBothLeaveTogether() {
        Station sofa = sofa(Plans.play("north", Plans.MATCH).host());
        Station watcher = lan.join("watcher", Plans.watcher());
        lan.run(2);
        assertThat(watcher.court().board().seats()).hasSize(2).allMatch(seat -> sofa.court()
                .isLocal(seat.player()));

        assertThat(sofa.all(CourtEvent.Joined.class)).noneMatch(joined -> joined.part() == Part.BOT);
        lan.quit("sofa");
        lan.run(1);

        assertThat(watcher.all(CourtEvent.Left.class))
                .filteredOn(left -> sofa.all(CourtEvent.Ready.class).stream()
                        .anyMatch(ready -> ready.id().equals(left.id())))
                .hasSize(2)
                .allMatch(CourtEvent.Left::quit);
    }

    @Test
    void aPlayerComesAndGoesWhileTheOthersKeepTheirSeats() {
        Station terrain = lan.join("terrain", Plans.terrain(Plans.ARCADE));
        Station sofa = sofa(null);

        sofa.node.seat(7, person("east"));
        sofa.node.intend(7, running(1));
        lan.run(2);
        Id east = sofa.court()
                .seenFrom(seat -> seat == 7)
                .firstLocal()
                .orElseThrow()
                .id();
        assertThat(sofa.all(CourtEvent.Ready.class)).hasSize(3).last().matches(ready -> ready.id()
                .equals(east));
        assertThat(terrain.court()
                        .player(east)
                        .orElseThrow()
                        .positionAt(terrain.screenUpdate().time())
                        .x())
                .isGreaterThan(2);

        sofa.node.unseat(1, sofa.localTime());
        lan.run(1);
        assertThat(sofa.court().locals()).extracting(LocalPlayer::seat).containsExactly(0, 7);
        assertThat(namesAt(terrain)).containsExactly("north", "east");
        assertThat(terrain.all(CourtEvent.Left.class)).singleElement().matches(CourtEvent.Left::quit);
        assertThat(sofa.all(CourtEvent.Gap.class)).isEmpty();
    }

    @Test
    void aTerrainCanSeatAPlayerAndOutlastThem() {
        Station terrain = lan.join("terrain", Plans.terrain(Plans.MATCH, 1, 1));
        Station watcher = lan.join("watcher", Plans.watcher());

        terrain.node.seat(0, person("north"));
        lan.run(2);
        assertThat(watcher.court().board().seats()).hasSize(2);

        terrain.node.unseat(0, terrain.localTime());
        lan.run(8);
        assertThat(watcher.court().players()).singleElement().matches(PlayerSnapshot::bot);
    }

    @Test
    void aWatcherInheritsTheCourtThroughWhoeverIsLeftAtItsSeats() {
        lan.join("terrain", Plans.terrain(Plans.ARCADE, 0, 1));
        Station sofa = lan.join("sofa", Plans.watcher());
        sofa.node.seat(0, person("north"));
        sofa.node.seat(1, person("south"));
        lan.run(2);

        sofa.node.unseat(0, sofa.localTime());
        lan.run(1);
        lan.crash("terrain");

        assertThat(lan.runUntil("the take-over", 5, () -> sofa.isTerrain)).isLessThan(1.5);
        assertThat(namesAt(sofa)).containsExactly("south");
    }

    @Test
    void aGoodbyeThatTheTerrainNeverHeardLeavesNoGhost() {
        lan.join("terrain", Plans.terrain(Plans.ARCADE, 0, 1));
        Station sofa = sofa(null);

        lan.crash("terrain");
        sofa.node.unseat(1, sofa.localTime());
        lan.run(3);

        assertThat(namesAt(sofa)).containsExactly("north");
    }

    @Test
    void aFullCourtTurnsAwayTheNewSeatAlone() {
        lan.join("terrain", Plans.terrain(Plans.MATCH, Member.MAX_OF_A_KIND - 2, 0));
        Station sofa = sofa(null);
        var told = new ArrayList<Event>();
        sofa.follower = told::add;

        sofa.node.seat(2, person("east"));
        lan.run(2);

        assertThat(told).containsOnlyOnce(new Event.SeatRefused(2));
        assertThat(sofa.court().locals()).extracting(LocalPlayer::seat).containsExactly(0, 1);
        assertThat(sofa.failure).isNull();
    }

    @Test
    void aChosenLookReachesLatecomersAndSoDoesAChange() {
        Look chosen = Look.of("north").with("bun,grey,left-handed");
        lan.join("terrain", Plans.terrain(Plans.ARCADE));
        Station sofa = lan.join(
                "sofa",
                new Plan(null, List.of(person("north").looking(chosen), person("south")), Plan.Wanted.ANY, null, 0));
        Station watcher = lan.join("watcher", Plans.watcher());
        lan.run(2);
        assertThat(watcher.court().players())
                .extracting(PlayerSnapshot::look)
                .containsExactly(chosen, Look.of("south"));

        sofa.node.restyle(1, chosen);
        lan.run(2);
        assertThat(watcher.court().players()).extracting(PlayerSnapshot::look).containsOnly(chosen);
    }

    @Property(tries = 15, seed = "1")
    void whoeverComesAndGoesTheRosterEndsAsTheSeatsAre(@ForAll long seed) {
        var lossy = SimulatedLan.seeded(seed).losing(0.2).delaying(0.01, 0.02);
        var random = new SplittableRandom(seed);
        Station terrain = lossy.join("terrain", Plans.terrain(Plans.MATCH, 0, 1));
        Station sofa = random.nextBoolean() ? terrain : lossy.join("sofa", Plans.watcher());
        var seated = new TreeSet<Integer>();
        for (int step = 0; step < 20; step++) {
            int seat = random.nextInt(4);
            if (seated.add(seat)) {
                sofa.node.seat(seat, person("seat " + seat));
            } else {
                seated.remove(seat);
                sofa.node.unseat(seat, sofa.localTime());
            }
            lossy.run(random.nextBoolean() ? 0.005 : 0.4);
        }
        lossy.run(5);

        assertThat(sofa.court().locals()).extracting(LocalPlayer::seat).containsExactlyInAnyOrderElementsOf(seated);
        assertThat(namesAt(terrain))
                .containsExactlyInAnyOrderElementsOf(
                        seated.stream().map(seat -> "seat " + seat).toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMatchWaitsForSomeoneWhoLeavesForNowAndGivesThemTheirScoreBack(boolean throughTheTerrain) {
        Station terrain = lan.join("terrain", Plans.terrain(Setup.match(99, 1, Setup.Bounce.LIVELY), 1, 1));
        Station inviter =
                throughTheTerrain ? terrain : lan.join("watcher", new Plan(null, List.of(), Plan.Wanted.ANY, null, 0));
        lan.run(2);
        inviter.node.seat(7, person("south"));
        inviter.node.intend(7, Intent.IDLE.with(Wishes.READY, LetRequest.NO));
        lan.run(25);

        inviter.node.unseatForNow(7, inviter.localTime());
        lan.run(6);
        Board paused = terrain.court().board();
        lan.run(45);
        assertThat(paused.phase()).isEqualTo(Board.Phase.PAUSED);
        assertThat(paused.seats()).anyMatch(seat -> seat.points() > 0);
        assertThat(terrain.court().board().seats()).isEqualTo(paused.seats());

        inviter.node.seat(7, person("south"));
        lan.run(2);
        assertThat(terrain.court().board().phase()).isEqualTo(Board.Phase.PLAY);
        assertThat(terrain.court().board().seats()).isEqualTo(paused.seats());
        assertThat(paused.seatOf(inviter.court().firstLocal().orElseThrow().id()))
                .isPresent();
    }
}
