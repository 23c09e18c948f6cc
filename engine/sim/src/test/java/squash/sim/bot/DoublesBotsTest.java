package squash.sim.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Marker;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Racket;
import squash.sim.player.Wishes;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** How partners share the court. */
class DoublesBotsTest {
    @ParameterizedTest
    @CsvSource({"PRO, 60", "LIVELY, 60"})
    @Tag("full")
    void theBestBotsPlayRalliesThatEndAndShareTheShotsByHalves(Setup.Bounce bounce, int rallies) {
        var run = new DoublesRun(bounce, 5, rallies);

        assertThat(run.shotsPerRally()).isBetween(10.0, 25.0);
        assertThat(run.leastShare()).isGreaterThanOrEqualTo(0.35);
        assertThat(run.shareInOwnHalf()).isBetween(0.75, 0.999);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void aBotCoversTheHalfThatItsPartnerHasLeft(int half) {
        var court = new OfflineCourt(Setup.doubles(11, 2, Setup.Bounce.LIVELY), 1);
        court.addBall();
        Id person = court.addPerson("person");
        IntStream.range(0, 3).forEach(bot -> court.addBot("bot", 4));

        court.intend(person, new Intent(new Vec3(half, 0, 0), null, Aim.STRAIGHT, false, Wishes.NONE, LetRequest.NO));
        court.run(8);

        Id partner = Seat.partnerOf(court.board().seats(), person).orElseThrow();
        assertThat(half
                        * court.snapshot()
                                .player(partner)
                                .orElseThrow()
                                .motion()
                                .positionAt(court.now())
                                .x())
                .isLessThan(-0.5);
    }

    @Test
    void aBotLeavesEveryBallForWhichItsPartnerHasTheMarkerAndPlaysTheRest() {
        var court = new OfflineCourt(Setup.doubles(99, 1, Setup.Bounce.LIVELY), 1);
        court.addBall();
        Id person = court.add(
                "person",
                RosterPlayer.Kind.PERSON,
                Racket.REAL_CM,
                ModelPlayer.of(ModelPlayer.Rank.RECOVERS, new SplittableRandom(1)));
        IntStream.range(0, 3).forEach(bot -> court.addBot("bot", 4));
        var marked = new HashSet<Integer>();
        var answeredByPartner = new ArrayList<Integer>();
        court.onStrike(rally -> {
            Id by = rally.stroke().by();
            if (!by.equals(person) && Seat.together(court.board().seats(), by, person)) {
                answeredByPartner.add(
                        rally.flights().get(rally.flights().size() - 2).stroke().mark());
            }
        });
        while (court.now().seconds() < 300) {
            court.run(0.1);
            Marker marker =
                    court.snapshot(person).firstLocal().map(LocalPlayer::marker).orElse(null);
            if (marker != null
                    && court.now()
                                    .secondsSince(court.snapshot()
                                            .rallies()
                                            .get(0)
                                            .stroke()
                                            .at())
                            < 0.2) {
                marked.add(marker.mark());
            }
        }

        assertThat(marked).hasSizeGreaterThan(20);
        assertThat(answeredByPartner).hasSizeGreaterThan(20).doesNotContainAnyElementsOf(marked);
    }
}
