package squash.launcher.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import squash.launcher.sniffer.CaptureBuilder;
import squash.launcher.sniffer.Game;
import squash.launcher.system.Lifetime;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.replay.CaptureIndex;
import squash.net.sniffer.replay.CaptureTimeline;
import squash.net.wire.Groups;
import squash.net.wire.message.Address;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.ScreenState;
import squash.sim.game.Snapshot;

class PlaybackTest {
    private static final Address LOBBY = new Address(Groups.LOBBY, 9000);
    private static final CaptureBuilder CAPTURE = Game.match().run(90).capture;
    private static final CaptureIndex CONTENTS =
            new CaptureIndex().read(CAPTURE.timeline(), null, (event, port) -> {}, () -> false);

    private double clock;
    private final Playback playback = new Playback(CONTENTS, CAPTURE::timeline, () -> clock, new Lifetime());

    @Test
    void runsAtItsSpeedAndStandsStillWhenPaused() {
        play(2);
        CourtTime start = playback.now();
        playback.setSpeed(4);
        play(2);
        playback.setPaused(true);
        play(5);

        assertThat(playback.positionSeconds()).isCloseTo(10, within(0.01));
        assertThat(playback.now().secondsSince(start)).isCloseTo(8, within(0.01));
    }

    @Test
    void seekingEitherWayShowsWhatPlayingThroughShowed() {
        var seen = new TreeMap<Double, Snapshot>();
        var times = new HashMap<Double, CourtTime>();
        for (int step = 0; step < 12; step++) {
            Snapshot snapshot = play(7);
            seen.put(playback.positionSeconds(), snapshot);
            times.put(playback.positionSeconds(), playback.now());
        }
        var places = new ArrayList<>(seen.keySet());
        Collections.shuffle(places, new Random(6));

        for (double place : places) {
            playback.seek(place);
            Snapshot snapshot = play(0);

            CourtTime time = times.get(place);
            assertThat(playback.now().secondsSince(time)).isCloseTo(0, within(0.001));
            assertThat(snapshot.board()).isEqualTo(seen.get(place).board());
            assertThat(places(snapshot, time)).isEqualTo(places(seen.get(place), time));
        }
    }

    @Test
    void stepsFromRallyToRally() {
        var rallies = new ArrayList<Integer>();
        for (Runnable key : List.<Runnable>of(
                playback::nextRally,
                playback::nextRally,
                playback::nextRally,
                playback::previousRally,
                () -> play(2),
                playback::previousRally,
                playback::previousRally)) {
            key.run();
            rallies.add(play(0.1).board().rallies());
        }

        assertThat(rallies).containsExactly(1, 2, 3, 2, 2, 2, 1);
    }

    @Test
    void stopsAtTheEndAndThenPlaysFromTheStart() {
        playback.seek(playback.lengthSeconds() - 1);
        play(3);
        assertThat(playback.paused()).isTrue();
        assertThat(playback.over()).isFalse();
        assertThat(playback.positionSeconds())
                .isEqualTo(playback.lengthSeconds())
                .isCloseTo(90, within(1.5));

        playback.setPaused(false);
        assertThat(play(1).board().rallies()).isLessThanOrEqualTo(1);
    }

    @Test
    void aJumpReadsLittleOfWhatItPassesAndShowsTheSame() throws IOException {
        var capture = new CaptureBuilder();
        IntStream.range(0, 50_000).forEach(count -> capture.bytes(9, LOBBY, new byte[1]));
        CAPTURE.packets().forEach(capture::add);
        CaptureReader reader = capture.reader();
        var late = new Playback(
                new CaptureIndex().read(capture.timeline(), null, (event, port) -> {}, () -> false),
                () -> new CaptureTimeline(reader, null),
                () -> 0,
                new Lifetime());

        late.seek(80);
        playback.seek(80);

        assertThat(((Snapshot) late.state()).board()).isEqualTo(play(0).board());
        assertThat(late.now().secondsSince(playback.now())).isCloseTo(0, within(0.001));
        assertThat(reader.packetsRead()).isLessThan(2500);
    }

    @Test
    void aCrowdedRunUpIsSpreadOverFrames() {
        var capture = new CaptureBuilder();
        var junk = Udp.whole(CaptureBuilder.START_MICROS, "", LOBBY, LOBBY, new byte[1]);
        IntStream.range(0, 2500).forEach(count -> capture.add(junk));
        CAPTURE.packets().forEach(capture::add);
        var late = new Playback(
                new CaptureIndex().read(capture.timeline(), null, (event, port) -> {}, () -> false),
                capture::timeline,
                () -> 0,
                new Lifetime());

        assertThat(Stream.generate(late::state).limit(3).map(Snapshot.class::isInstance))
                .containsExactly(false, false, true);
    }

    @Test
    void playsWhileTheRestIsStillBeingRead() {
        var index = new CaptureIndex();
        var early = new ArrayList<Playback>();
        index.begun().thenRun(() -> {
            var begun = new Playback(index, CAPTURE::timeline, () -> 0, new Lifetime());
            begun.seek(60);
            if (begun.state() instanceof Snapshot && begun.lengthSeconds() < 10 && !begun.paused()) {
                early.add(begun);
            }
        });

        index.read(CAPTURE.timeline(), null, (event, port) -> {}, () -> false);

        assertThat(early).singleElement().extracting(Playback::lengthSeconds).isEqualTo(playback.lengthSeconds());
    }

    private static List<Vec3> places(Snapshot snapshot, CourtTime time) {
        return Stream.concat(
                        snapshot.players().stream()
                                .map(player -> player.motion().positionAt(time)),
                        snapshot.rallies().stream().map(rally -> rally.positionAt(time)))
                .toList();
    }

    private Snapshot play(double seconds) {
        ScreenState outlook = playback.state();
        for (long frames = Math.round(seconds * 50); frames > 0; frames--) {
            clock += 0.02;
            outlook = playback.state();
        }
        return (Snapshot) outlook;
    }
}
