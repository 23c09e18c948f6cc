package squash.view;

import com.jme3.app.state.AbstractAppState;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.view.feed.Feed;
import squash.view.feed.Moment;
import squash.view.feed.SoloControls;
import squash.view.hud.Hud;
import squash.view.input.Bindings;
import squash.view.input.Devices;
import squash.view.input.FrameInput;
import squash.view.input.PlayerControls;
import squash.view.scene.Cameras;
import squash.view.scene.draw.SceneView;
import squash.view.settings.Action;
import squash.view.settings.Setting;
import squash.view.settings.Settings;
import squash.view.tv.Television;

/** The start of each frame: takes the moment, and gives the user's input to the HUD, the window and their player. */
final class InputRouter extends AbstractAppState {
    private final Feed feed;
    private final SceneView live;
    private final Devices devices;
    private final Bindings keys;
    private final PlayerControls player;
    private final Hud hud;
    private final Television television;
    private boolean screenshotWanted;
    private @Nullable Intent told;

    InputRouter(Feed feed, SceneView live, long window, Bindings keys, Hud hud, Television television) {
        this.feed = feed;
        this.live = live;
        this.keys = keys;
        this.hud = hud;
        this.television = television;
        devices = new Devices(window);
        player = new PlayerControls(live.settings(), keys);
    }

    /** Where the mouse aims, if it does. */
    Optional<Aim.Spot> aim() {
        return player.spot();
    }

    @Override
    public void update(float seconds) {
        FrameInput all = devices.poll(live.camera().getHeight());
        keys.notice(all);
        FrameInput input = hud.input(all);
        workTheWindow(input);
        Moment moment = live.playhead().advance(feed.state(), feed.now());
        if (moment.me().isEmpty()) {
            told = null;
            return;
        }
        Optional<Aim.Spot> spot =
                Cameras.spotAt(live, input.pointer().x(), input.pointer().y());
        Intent intent = player.steer(input, spot, moment, hud.menuIsOpen() || television.holdsTheCourt(), seconds);
        if (!intent.equals(told)) {
            told = intent;
            feed.intend(0, intent);
        }
    }

    @Override
    public void postRender() {
        if (screenshotWanted) {
            screenshotWanted = false;
            Screenshots.take(live.engine(), words -> hud.tell("screenshot", words));
        }
    }

    private void workTheWindow(FrameInput input) {
        Settings settings = live.settings();
        for (int left = keys.times(Action.CAMERA, input); left > 0; left--) {
            television.nextCamera();
            String camera = television.directs() ? "director" : Setting.words(settings.get(Setting.CAMERA));
            hud.tell("camera", "Camera: " + camera.toLowerCase(Locale.ROOT));
        }
        if (keys.pressed(Action.INSTANT_REPLAY, input)
                && feed.solo().flatMap(SoloControls::coaching).isEmpty()) {
            television.toggleReplay();
        }
        if (keys.pressed(Action.MUTE, input)) {
            settings.toggle(Setting.MUTE);
        }
        if (keys.pressed(Action.FULL_SCREEN, input)) {
            settings.toggle(Setting.FULL_SCREEN);
        }
        screenshotWanted |= keys.pressed(Action.SCREENSHOT, input);
    }
}
