package squash.view.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.LocalPlayer;
import squash.sim.player.Aim;
import squash.sim.rules.Setup;
import squash.sim.shots.ShotFeel;
import squash.view.feed.Moment;
import squash.view.feed.Playhead;
import squash.view.hud.WindowlessHud;
import squash.view.settings.Action;
import squash.view.settings.Key;

/** One person at a window of 30 frames a second, who answers the picture with one device, against a bot. */
public final class Hands {
    public static final double FRAME_SECONDS = 1.0 / 30;

    public final OfflineCourt court;
    public final Id me;

    private final Key.Device device;
    private final PlayerControls controls =
            new PlayerControls(WindowlessHud.SETTINGS, new Bindings(WindowlessHud.SETTINGS, Key::name));
    private final Playhead playhead = new Playhead();
    private final List<Consumer<Moment>> watchers = new ArrayList<>();
    private boolean holds;

    public Hands(Key.Device device) {
        this.device = device;
        court = new OfflineCourt(Setup.match(99, 1, Setup.Bounce.LIVELY), 1);
        court.addBall();
        me = court.addPerson("Ann");
        court.addBot("Bob", 1);
        court.run(1);
        frame(Set.of(Key.named("Enter").orElseThrow()), Map.of(), Vec3.ZERO, Aim.STRAIGHT);
    }

    public void onFrame(Consumer<Moment> watcher) {
        watchers.add(watcher);
    }

    /** Plays the next ball of a rally, and lets go this long after the cue. */
    public ShotFeel play(Aim.Toward aim, double lateSeconds) {
        return play(aim, aim, lateSeconds);
    }

    /** The same, with another aim shown until just before the cue. */
    public ShotFeel play(Aim.Toward shown, Aim.Toward meant, double lateSeconds) {
        CourtTime start = court.now();
        CourtTime swingsUntil = start;
        while (local().feel() == null || !local().feel().at().isAfter(start)) {
            assertThat(court.now().secondsSince(start))
                    .as("seconds with no shot")
                    .isLessThan(120);
            CourtTime cue = local().cue();
            double since = cue == null ? Double.NEGATIVE_INFINITY : court.now().secondsSince(cue);
            if (holds && since >= lateSeconds) {
                swingsUntil = court.now().plus(0.4);
                use(false, Math.min(FRAME_SECONDS, since - lateSeconds), meant);
            } else {
                use(!court.now().isBefore(swingsUntil), 0, since < -0.12 ? shown : meant);
            }
        }
        return local().feel();
    }

    /** With every key up. */
    public void rest(double seconds) {
        for (double done = 0; done < seconds; done += FRAME_SECONDS) {
            use(false, 0, Aim.STRAIGHT);
        }
    }

    public Moment moment() {
        return playhead.moment();
    }

    private LocalPlayer local() {
        return court.snapshot(me).locals().get(0);
    }

    private void use(boolean down, double releasedAgo, Aim.Toward wanted) {
        Aim.Toward aim = local().marker() == null ? Aim.STRAIGHT : wanted;
        int height = aim.height().compareTo(Aim.Height.USUAL);
        Key drive = Action.DRIVE.keys().fallback().stream()
                .filter(key -> key.device() == device)
                .findFirst()
                .orElseThrow();
        var held = new HashSet<Key>(down ? Set.of(drive) : Set.of());
        if (device == Key.Device.KEYBOARD) {
            Key.named(List.of("A", "", "D").get(aim.sideways() + 1)).ifPresent(held::add);
            Key.named(List.of("W", "", "S").get(height + 1)).ifPresent(held::add);
        }
        Vec3 stick = device == Key.Device.GAMEPAD ? new Vec3(aim.side(), 0, height).unit() : Vec3.ZERO;
        Aim pointed = device == Key.Device.MOUSE ? new Aim.Spot(2 * aim.side(), 2.1 + 1.4 * height) : Aim.STRAIGHT;
        frame(held, holds && !down ? Map.of(drive, releasedAgo) : Map.of(), stick, pointed);
        holds = down;
    }

    private void frame(Set<Key> held, Map<Key, Double> released, Vec3 stick, Aim pointed) {
        Optional<Aim.Spot> spot = pointed instanceof Aim.Spot there ? Optional.of(there) : Optional.empty();
        var pointer = new FrameInput.Pointer(0, 0, spot.isPresent());
        var input = new FrameInput(
                held, holds ? List.of() : List.copyOf(held), List.of(), released, stick, pointer, List.of(), List.of());
        Moment moment = playhead.advance(court.snapshot(me), court.now());
        watchers.forEach(watcher -> watcher.accept(moment));
        court.intend(me, controls.steer(input, spot, moment, false, FRAME_SECONDS));
        court.run(FRAME_SECONDS);
    }
}
