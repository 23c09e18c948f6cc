package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import squash.net.protocol.Plan;
import squash.net.wire.message.Announce;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Marker;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Rally;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Why;

/** Doubles between processes. */
final class DoublesCourtTest {
    private final SimulatedLan lan = SimulatedLan.seeded(3).delaying(0.02, 0.005);

    @Test
    void houseBotsMakeUpTheFourAsPlayersComeAndGoAndTheScoreStays() {
        lan.join(
                "terrain",
                new Plan(new Plan.Host("court", Plans.DOUBLES, 3, 1, 1, true), List.of(), Plan.Wanted.ANY, null, 0));
        Station ann = lan.join("ann", Plans.bot("ann"));
        lan.runCalls("ann", 2);
        for (String name : List.of("bob", "cat", "dan")) {
            Id id = lan.join(name, Plans.bot(name)).id();
            lan.runUntil(
                    name + " has a seat",
                    120,
                    () -> ann.court().board().seatOf(id).isPresent());
            lan.run(1);
            assertThat(ann.court().players()).hasSize(4);
        }
        lan.quit("cat");
        lan.runCalls("ann", 2);

        assertThat(ann.court().players()).hasSize(4);
        assertScoreIsWhole(ann);
    }

    @Test
    void theMatchSurvivesItsTerrainAndASeatIsKept() {
        lan.withGame(Plans.DOUBLES, "ann", "bob", "cat", "dan");
        Station ann = lan.station("ann");
        Id bob = lan.station("bob").id();
        lan.runCalls("ann", 2);
        List<Seat> side = Seat.sideOf(ann.court().board().seats(), bob);

        lan.crash("terrain");
        lan.runCalls("ann", 1);
        lan.crash("bob");
        lan.runUntil("the match waits", 120, () -> ann.court().board().phase() == Board.Phase.PAUSED);
        lan.join("bob", Plans.bot("bob"));
        lan.runCalls("ann", 2);

        assertThat(Seat.together(
                        ann.court().board().seats(),
                        side.get(0).player(),
                        side.get(1).player()))
                .isTrue();
        assertScoreIsWhole(ann);
    }

    @Test
    void aFifthPlayerQueuesAndTheAnnouncementSaysWhoIsOnWhichSide() {
        lan.withGame(Setup.doubles(1, 1, Setup.Bounce.LIVELY), "ann", "bob", "cat", "dan");
        List<SimulatedLan.Sent> sent = lan.capture();
        Station eve = lan.join("eve", Plans.bot("eve"));
        lan.run(1.5);
        assertThat(eve.court().board().line()).containsExactly(eve.id());
        assertThat(sent)
                .map(each -> each.packet().message())
                .anyMatch(message -> message instanceof Announce announce
                        && announce.players().stream()
                                .map(Announce.Player::side)
                                .toList()
                                .equals(List.of(1, 2, 1, 2, 0)));

        lan.runUntil(
                "eve has a seat",
                120,
                () -> eve.court().board().seatOf(eve.id()).isPresent());

        assertThat(eve.court().board().line()).hasSize(1);
    }

    /** Each works it out alone, from a picture of the other that is a little old. */
    @Test
    void partnersOnTwoMachinesAgreeWhoseBallItIs() {
        List<String> names = List.of("ann", "bob", "cat", "dan");
        lan.delaying(0.04, 0.005).withGame(Plans.DOUBLES, names.toArray(String[]::new));
        var markers = new HashMap<Integer, Long>();
        for (int step = 0; step < 1200; step++) {
            lan.run(0.1);
            Station ann = lan.station("ann");
            for (Rally rally : ann.court().rallies()) {
                double age =
                        ann.screenUpdate().time().secondsSince(rally.stroke().at());
                boolean isGood = ann.court().board().seats().stream().anyMatch(seat -> ann.court()
                        .rules()
                        .turn(ann.court().board(), rally, seat.player())
                        .isPresent());
                if (rally.stroke().number() > 1 && isGood && age > 0.1 && age < 0.25) {
                    markers.put(
                            rally.stroke().mark(),
                            names.stream()
                                    .map(name -> lan.station(name)
                                            .court()
                                            .firstLocal()
                                            .map(LocalPlayer::marker)
                                            .orElse(null))
                                    .filter(marker -> marker != null
                                            && marker.mark() == rally.stroke().mark())
                                    .count());
                }
            }
        }
        assertThat(markers).hasSizeGreaterThan(50);
        assertThat(markers.values()).filteredOn(count -> count == 0).hasSizeLessThan(markers.size() / 30);
        assertThat(markers.values()).filteredOn(count -> count == 2).hasSizeLessThan(markers.size() / 10);
    }

    /** Both run for every ball, whoever has the marker, and neither hears in time that the other has hit it. */
    @Test
    void ofPartnersWhoSwingTogetherTheEarlierContactCounts() {
        var promises = new Promises(lan.delaying(0.08, 0.005));
        lan.join("terrain", Plans.terrain(Plans.DOUBLES, 2, 1));
        List<Station> pair = List.of(lan.join("ann", Plans.person("ann")), lan.join("bob", Plans.person("bob")));
        pair.forEach(player -> player.node.intend(
                0,
                new Intent(
                        Vec3.ZERO,
                        null,
                        Aim.STRAIGHT,
                        false,
                        new Wishes(false, false, false, false, null, 1, null),
                        LetRequest.NO)));
        lan.run(2);
        assertThat(Seat.together(
                        pair.get(0).court().board().seats(),
                        pair.get(0).id(),
                        pair.get(1).id()))
                .isTrue();
        var claimants = new HashMap<Integer, Set<Id>>();
        lan.tap(sent -> {
            if (sent.packet().message() instanceof PlayerReport report) {
                report.strikes().forEach(strike -> claimants
                        .computeIfAbsent(strike.answers(), first -> new HashSet<>())
                        .add(strike.by()));
            }
        });

        LongSupplier contested = () -> claimants.values().stream()
                .filter(players -> players.size() == 2)
                .count();
        for (int step = 0; step < 1800 || (step < 12_000 && contested.getAsLong() <= 2); step++) {
            pair.forEach(DoublesCourtTest::chase);
            lan.run(0.05);
        }

        promises.checkTheHistory();
        assertThat(contested.getAsLong()).isGreaterThan(2);
        assertThat(pair.get(0).calls())
                .isNotEmpty()
                .noneMatch(call -> call.verdict().why() == Why.LET);
    }

    private static void chase(Station player) {
        Snapshot court = player.court();
        CourtTime now = player.screenUpdate().time();
        PlayerSnapshot me = court.player(player.id()).orElseThrow();
        Vec3 here = me.motion().positionAt(now);
        Vec3 way = court.rallies().stream()
                .filter(rally -> !rally.awaitsServe())
                .flatMap(rally -> court
                        .rules()
                        .turn(court.board(), rally, me.id())
                        .flatMap(turn -> Marker.find(rally, turn, me.racket(), here, now))
                        .stream())
                .map(marker -> marker.stand().minus(here))
                .filter(step -> step.length() > 0.5)
                .map(Vec3::unit)
                .findFirst()
                .orElse(Vec3.ZERO);
        player.node.intend(0, new Intent(way, Shot.DRIVE, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO));
    }

    private static void assertScoreIsWhole(Station by) {
        List<Call> calls = by.calls();
        long won =
                calls.stream().filter(call -> call.verdict().winner() != null).count();
        assertThat(calls.get(calls.size() - 1).score().stream()
                        .mapToInt(Seat::points)
                        .sum())
                .isPositive()
                .isEqualTo(2 * won);
    }
}
