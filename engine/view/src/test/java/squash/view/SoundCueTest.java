package squash.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import squash.assets.Sound;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Hit;
import squash.sim.rules.Setup;
import squash.view.feed.Contact;
import squash.view.feed.Footfall;
import squash.view.feed.Moment;
import squash.view.feed.Playhead;

class SoundCueTest {
    @Test
    void applauseFitsTheRally() {
        var court = new OfflineCourt(Setup.match(99, 1, Setup.Bounce.LIVELY), 1);
        court.addBall();
        court.addBot("Ann", 3);
        court.addBot("Bob", 3);
        var playhead = new Playhead();
        var strokes = new EnumMap<Sound, DoubleSummaryStatistics>(Sound.class);
        while (court.board().callCount() < 40) {
            Moment before = playhead.moment();
            court.run(0.2);
            for (SoundCue cue : SoundCue.of(playhead.advance(court.snapshot(), court.now()), before)) {
                strokes.computeIfAbsent(cue.sound(), sound -> new DoubleSummaryStatistics())
                        .accept(court.snapshot().balls().get(0).rally().stroke().number());
            }
        }
        assertThat(strokes).containsKeys(Sound.RACKET, Sound.WALL, Sound.FLOOR, Sound.TIN);
        assertThat(strokes.get(Sound.POLITE_APPLAUSE).getMax()).isLessThan(6);
        assertThat(strokes.get(Sound.WARM_APPLAUSE).getAverage()).isBetween(6.0, 15.0);
        assertThat(strokes.get(Sound.OVATION).getMin()).isGreaterThan(14);
    }

    @Test
    void aWatcherHearsPerfectShotsAndARoarForEachNickThatWins() {
        var court = new OfflineCourt(Setup.match(99, 1, Setup.Bounce.LIVELY), 1);
        court.addBall();
        court.addBot("Ann", 5);
        court.addBot("Bob", 5);
        var playhead = new Playhead();
        var sounds = new ArrayList<Sound>();
        int nicks = 0;
        while (Collections.frequency(sounds, Sound.ROAR) < 2) {
            assertThat(court.board().callCount()).isLessThan(150);
            Moment before = playhead.moment();
            court.run(0.1);
            Moment moment = playhead.advance(court.snapshot(), court.now());
            SoundCue.of(moment, before).forEach(cue -> sounds.add(cue.sound()));
            nicks += (int) moment.contacts().stream()
                    .filter(contact -> contact.kind() == Contact.Kind.NICK)
                    .count();
        }

        assertThat(nicks).isEqualTo(2);
        assertThat(Collections.frequency(sounds, Sound.SWEET_SPOT))
                .isBetween(1, Collections.frequency(sounds, Sound.RACKET) - 1);
    }

    @Test
    void eachMeetingOfBallsKnocksOnceAndRockSoundsLikeRock() {
        Setup.Arcade cave = Setup.cave(1);
        var court = new OfflineCourt(cave.colliding(true), 1);
        for (String name : List.of("Ann", "Bob", "Cy", "Di")) {
            court.addBall();
            court.addBot(name, 3);
        }
        var meetings = new HashSet<CourtTime>();
        court.onStrike(rally -> {
            if (rally.stroke().cause() == Hit.Cause.BALL) {
                meetings.add(rally.stroke().at());
            }
        });
        var playhead = new Playhead();
        var sounds = new ArrayList<Sound>();
        for (int frame = 0; frame < 400 || meetings.size() < 3; frame++) {
            assertThat(frame).isLessThan(20_000);
            Moment before = playhead.moment();
            court.run(0.05);
            SoundCue.of(playhead.advance(court.snapshot(), court.now()), before)
                    .forEach(cue -> sounds.add(cue.sound()));
        }
        assertThat(sounds).contains(Sound.ROCK, Sound.KNOCK).doesNotContain(Sound.TIN);
        assertThat(sounds).filteredOn(Sound.KNOCK::equals).hasSameSizeAs(meetings);
    }

    @Test
    void aShoeThatBrakesSqueaks() {
        Moment moment = new Playhead().moment();
        assertThat(SoundCue.ofShoes(
                        List.of(new Footfall(Vec3.ZERO, 1, false), new Footfall(Vec3.ZERO, 1, true)), moment))
                .extracting(SoundCue::sound)
                .containsExactly(Sound.FOOTSTEP, Sound.FOOTSTEP, Sound.SQUEAK);
    }
}
