package squash.view;

import com.jme3.system.AppSettings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.ScreenState;
import squash.sim.match.MatchStats;
import squash.sim.player.Intent;
import squash.sim.rules.Board;
import squash.sim.rules.Setup;
import squash.view.settings.Settings;

/**
 * Finds the longest frames of a whole match in a fresh JVM, from its first serve, through its card, to the replay of
 * its last rally. The window then goes to the next court, as in a tournament. It is paced like a screen of 60 Hz, since
 * Xvfb has no vertical sync.
 *
 * <p>Arguments: the points of its one game, the quality, and match or watch, as for {@link FrameBench}.
 */
final class LongestFrameBench extends GameApplication {
    private static final int SCREEN_HERTZ = 60;
    private static final double CARD_SECONDS = 4;
    private static final double REPLAY_SECONDS = 3;
    private static final double BETWEEN_SECONDS = 0.5;
    private static final double NEXT_COURT_SECONDS = 2;
    private static final int SHOWN = 5;

    private final Match feed;
    private final List<Frame> frames = new ArrayList<>();
    private long began;
    private boolean replayed;
    private double longestOnTheWayMillis;

    private record Frame(CourtTime at, double millis) {}

    private static final class Match extends OfflineFeed {
        private final MatchStats stats;
        private final OfflineFeed next;
        private CourtTime endedAt = CourtTime.NEVER;

        Match(OfflineCourt court, Id ann, Id bob, boolean watched) {
            super(court, watched ? null : ann);
            stats = SampleStats.match(court.snapshot().rules().setup(), ann, bob);
            var other = new OfflineCourt(court.snapshot().rules().setup(), 2);
            other.addBot("Cy", 3);
            next = new OfflineFeed(other, other.addBot("Ann", 3));
            other.addBall();
        }

        /** Negative until the window leaves the first court. */
        double secondsSinceLeaving() {
            return court.now().secondsSince(endedAt) - CARD_SECONDS - REPLAY_SECONDS;
        }

        @Override
        public ScreenState state() {
            ScreenState first = super.state();
            if (secondsSinceLeaving() < 0) {
                return first;
            }
            return secondsSinceLeaving() < BETWEEN_SECONDS ? new ScreenState.Waiting("The next match") : next.state();
        }

        @Override
        public CourtTime now() {
            return secondsSinceLeaving() < BETWEEN_SECONDS ? super.now() : next.now();
        }

        @Override
        public Optional<MatchStats> lastMatch() {
            if (court.board().phase() == Board.Phase.OVER) {
                endedAt = endedAt.orEarlier(court.now());
            }
            return Optional.of(stats).filter(known -> !endedAt.isAfter(court.now()));
        }

        @Override
        public boolean over() {
            return secondsSinceLeaving() > BETWEEN_SECONDS + NEXT_COURT_SECONDS;
        }

        @Override
        public void intend(int seat, Intent intent) {}
    }

    private LongestFrameBench(Match feed, Settings preferences) {
        super(feed, preferences);
        this.feed = feed;
    }

    public static void main(String[] args) throws Exception {
        GameWindow.quieten();
        var court = new OfflineCourt(Setup.match(Integer.parseInt(args[0]), 1, Setup.Bounce.LIVELY), 1);
        var feed = new Match(court, court.addBot("Ann", 3), court.addBot("Bob", 1), args[2].equals("watch"));
        court.addBall();
        var bench = new LongestFrameBench(feed, FrameBench.settings(args[1]));
        bench.runToEnd();
        bench.report();
    }

    @Override
    void configure(AppSettings wanted) {
        super.configure(wanted);
        wanted.setFrameRate(SCREEN_HERTZ);
    }

    @Override
    public void update() {
        long now = System.nanoTime();
        boolean served = feed.court.board().phase() == Board.Phase.PLAY
                && feed.snapshot().rallies().stream()
                        .anyMatch(rally -> !rally.opening().at().isAfter(feed.now()));
        if (feed.secondsSinceLeaving() >= 0) {
            longestOnTheWayMillis = Math.max(longestOnTheWayMillis, (now - began) / 1e6);
        } else if (served || !frames.isEmpty()) {
            frames.add(new Frame(feed.now(), (now - began) / 1e6));
        }
        if (!replayed && feed.now().secondsSince(feed.endedAt) > CARD_SECONDS) {
            replayed = true;
            director.toggleReplay();
        }
        began = now;
        super.update();
    }

    private void report() {
        CourtTime first = frames.get(0).at();
        frames.sort(Comparator.comparing(Frame::millis).reversed());
        double median = frames.get(frames.size() / 2).millis();
        System.out.printf(
                Locale.ROOT,
                "%d frames, median %.1f ms; %d over three times that. The longest:%n",
                frames.size(),
                median,
                frames.stream().filter(frame -> frame.millis() > 3 * median).count());
        frames.subList(0, SHOWN)
                .forEach(frame -> System.out.printf(
                        Locale.ROOT,
                        "%.1f ms, %.1f s after the first serve%n",
                        frame.millis(),
                        frame.at().secondsSince(first)));
        System.out.printf(Locale.ROOT, "%.1f ms at most on the way to the next court%n", longestOnTheWayMillis);
    }
}
