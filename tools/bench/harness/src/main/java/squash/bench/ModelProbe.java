package squash.bench;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.Rectangle;
import squash.net.lan.Lan;
import squash.net.lan.Runner;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.node.Node;
import squash.net.wire.Groups;
import squash.net.wire.message.Part;
import squash.phone.Invitation;
import squash.phone.LanAddress;
import squash.phone.guests.PhoneSeats;
import squash.sim.bot.CueFollower;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.flight.Stroke;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Racket;
import squash.sim.player.Release;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;
import squash.sim.shots.ShotFeel;

/**
 * A model of a person plays a level-2 bot on a court of this process: {@code KEYS|PAGE SECONDS}. They see the shared
 * screen 300 ms late, hold Drive with the assist on, and let go on the cue with a standard error of 50 ms.
 */
final class ModelProbe implements PhoneSeats {
    private static final double REACTION_SECONDS = 0.3;
    private static final double TIMING_SECONDS = 0.05;
    private static final long THINK_MILLIS = 5;

    private final Node node;
    private final Runner runner;
    private final AtomicInteger turns = new AtomicInteger();
    private final AtomicInteger returns = new AtomicInteger();
    private final Map<CourtTime, Release> releases = new HashMap<>();
    private volatile ScreenUpdate newest = ScreenUpdate.waiting("", 0);
    private @Nullable Stroke last;

    private interface Hand {
        /** A release is dated. */
        void act(Intent intent, CourtTime now);
    }

    private ModelProbe(int port) {
        var lan = Lan.open(port, List.of(), event -> {});
        var court = new Plan.Host(
                "model", Setup.match(Setup.MAX_POINTS, Setup.MAX_GAMES, Setup.Bounce.LIVELY), 1, 1, 2, false);
        node = new Node(
                new Plan(court, List.of(), Plan.Wanted.ANY, null, port),
                Probe.freshKey(),
                new SplittableRandom(),
                lan,
                this::count);
        node.showTo(update -> newest = update);
        runner = new Runner(lan, node);
        new Thread(runner::run).start();
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        boolean keys = arguments[0].equals("KEYS");
        int seconds = Integer.parseInt(arguments[1]);
        var probe = new ModelProbe(Groups.DEFAULT_PORT + (keys ? 10 : 0));
        if (keys) {
            probe.seat(0, "keys", Colour.BLUE);
            probe.play((intent, now) -> probe.intend(0, intent), seconds);
        } else {
            var invitation = new Invitation(
                    LanAddress.among(List.of()).get(0).ip(), 0, probe, null, RuntimeException::printStackTrace);
            try (var browser = new Browser(invitation.url())) {
                Rectangle drive = browser.boxOf("[data-shot=DRIVE]");
                TimeUnit.SECONDS.sleep(2);
                browser.find("[data-request=READY]:not([hidden])").click();
                probe.play(
                        (intent, now) -> {
                            if (intent.shot() != null) {
                                browser.touch("touchStart", drive, 0);
                            } else {
                                browser.lift(intent.letGoAt() == null ? 0 : now.secondsSince(intent.letGoAt()));
                            }
                        },
                        seconds);
            }
        }
        List<Double> timed = probe.releases.values().stream()
                .filter(release -> !release.isHeld())
                .map(Release::lateSeconds)
                .sorted()
                .toList();
        System.out.println("played " + probe.turns + " " + probe.returns + " " + probe.releases.size() + " "
                + timed.size() + " " + Math.round(1000 * timed.get(timed.size() / 2)));
        System.exit(0);
    }

    private void play(Hand hand, int seconds) throws InterruptedException {
        var timing = new CueFollower(() -> TIMING_SECONDS, new SplittableRandom());
        var glances = new ArrayDeque<ScreenUpdate>();
        var holding = new Intent(Vec3.ZERO, Shot.DRIVE, Aim.STRAIGHT, true, Wishes.READY, LetRequest.NO);
        @Nullable LocalPlayer seen = null;
        boolean holds = false;
        for (double end = now() + seconds; now() < end; Thread.sleep(THINK_MILLIS)) {
            ScreenUpdate screen = newest;
            CourtTime now = screen.timeAt(now());
            glances.add(new ScreenUpdate(screen.state(), now, now()));
            while (!glances.isEmpty() && now() - glances.getFirst().at() >= REACTION_SECONDS) {
                seen = glances.removeFirst().state() instanceof Snapshot court
                        ? court.firstLocal().orElse(null)
                        : null;
            }
            if (seen != null) {
                Intent intent = timing.timed(holding, seen.cue(), now);
                if (holds != (intent.shot() != null)) {
                    holds = !holds;
                    hand.act(intent, now);
                }
                ShotFeel feel = seen.feel();
                if (feel != null) {
                    releases.put(feel.at(), feel.swing().release());
                }
            }
        }
    }

    /** A turn is a ball that was theirs to return, and a return is one that they hit and that was good. */
    private void count(Event event) {
        Id me = newest.state() instanceof Snapshot court
                ? court.firstLocal().map(LocalPlayer::id).orElse(null)
                : null;
        if (event instanceof CourtEvent.Struck struck && struck.rally() > 0) {
            last = struck.stroke();
            if (last.number() > 1 && last.by().equals(me)) {
                turns.incrementAndGet();
                returns.incrementAndGet();
            }
        } else if (event instanceof CourtEvent.Called called && last != null) {
            Id winner = called.call().verdict().winner();
            if (winner != null && !winner.equals(me)) {
                turns.addAndGet(last.by().equals(me) ? 0 : 1);
                returns.addAndGet(last.by().equals(me) && last.number() > 1 ? -1 : 0);
            }
        }
    }

    @Override
    public void seat(int seat, String name, Colour colour) {
        runner.execute(() ->
                node.seat(seat, new Plan.Guest(Part.PERSON, name, colour, Racket.REAL_CM, 1, Plan.Updates.CHANGE)));
    }

    @Override
    public void unseat(int seat) {
        runner.execute(() -> node.unseat(seat, now()));
    }

    @Override
    public boolean stepAway(int seat) {
        return false;
    }

    @Override
    public void intend(int seat, Intent intent) {
        runner.execute(() -> node.intend(seat, intent));
    }

    @Override
    public ScreenUpdate screenOf(int seat) {
        return newest;
    }

    @Override
    public boolean isTaken(String name) {
        return false;
    }

    @Override
    public double now() {
        return runner.now();
    }
}
