package squash.view;

import com.jme3.app.state.AbstractAppState;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.assets.Sound;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.view.feed.Footfall;
import squash.view.feed.Moment;
import squash.view.scene.draw.SceneView;
import squash.view.settings.Setting;

/** Plays each moment's cues, as heard from the back of the court, at the user's volume. */
public final class Sounds extends AbstractAppState {
    private final SceneView view;
    private final Supplier<List<Footfall>> footfalls;

    /** Opened after the first frame, which would otherwise share the processor with the making of the sounds. */
    private @Nullable SoundDeviceWatcher device;

    private boolean drawn;

    private Moment before;
    private int volume;

    public Sounds(SceneView view, Supplier<List<Footfall>> footfalls) {
        this.footfalls = footfalls;
        this.view = view;
        before = view.moment();
        volume = view.settings().get(Setting.VOLUME);
    }

    @Override
    public void update(float seconds) {
        if (drawn && device == null) {
            device = new SoundDeviceWatcher();
        }
        drawn = true;
        Moment moment = view.moment();
        SoundCue.of(moment, before).forEach(this::play);
        SoundCue.ofShoes(footfalls.get(), moment).forEach(this::play);
        before = moment;
        if (volume != view.settings().get(Setting.VOLUME)) {
            volume = view.settings().get(Setting.VOLUME);
            play(new SoundCue(Sound.RACKET, null, 0.8, 1));
        }
    }

    private void play(SoundCue cue) {
        if (device != null && !view.settings().get(Setting.MUTE)) {
            Size size = view.moment().size();
            // Every camera faces the front wall, so one pair of ears serves them all. Distances are in half courts.
            var ears = new Vec3(0, 1.6, size.length() + 1);
            Vec3 from = cue.from() == null ? Vec3.ZERO : cue.from().minus(ears).times(2 / size.length());
            double gain = cue.gain() * Math.pow(volume / 100.0, 2);
            device.use(speaker -> speaker.play(cue.sound(), from, gain, cue.pitch()));
        }
    }

    @Override
    public void cleanup() {
        super.cleanup();
        if (device != null) {
            device.close();
        }
    }
}
