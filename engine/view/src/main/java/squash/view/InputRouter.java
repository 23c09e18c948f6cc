package squash.view;

import com.jme3.app.state.AbstractAppState;
import com.jme3.renderer.RenderManager;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import squash.sim.player.Aim;
import squash.view.feed.Feed;
import squash.view.feed.Moment;
import squash.view.feed.Playhead;
import squash.view.feed.SoloControls;
import squash.view.hud.Hud;
import squash.view.input.Bindings;
import squash.view.input.Devices;
import squash.view.input.FrameInput;
import squash.view.input.LocalControls;
import squash.view.scene.Cameras;
import squash.view.scene.draw.SceneView;
import squash.view.settings.Action;
import squash.view.settings.Setting;
import squash.view.settings.Settings;
import squash.view.tv.Director;

/** The start of each frame: takes the moment, and gives the user's input to the HUD, the window and their players. */
final class InputRouter extends AbstractAppState {
    private static final double NEAR_A_CUE_SECONDS = 0.25;

    private final Feed feed;
    private final SceneView live;
    private final Devices devices;
    private final Bindings keys;
    private final LocalControls people;
    private final Hud hud;
    private final Director director;
    private final Playhead playhead = new Playhead();
    private boolean screenshotWanted;

    InputRouter(
            Feed feed, SceneView live, long window, Bindings keys, LocalControls people, Hud hud, Director director) {
        this.feed = feed;
        this.live = live;
        this.keys = keys;
        this.hud = hud;
        this.director = director;
        devices = new Devices(window, words -> hud.tell("device", words));
        this.people = people;
    }

    @Override
    public void update(float seconds) {
        boolean inTheMenu = hud.menuIsOpen();
        FrameInput all =
                people.notice(devices.poll(live.camera().getHeight()), inTheMenu, words -> hud.tell("seats", words));
        keys.notice(all);
        FrameInput input = hud.input(all);
        if (!inTheMenu && !hud.menuIsOpen()) {
            workTheWindow(all);
        }
        Moment moment = playhead.advance(feed.state(), feed.now());
        live.show(moment, feed.guests());

        Optional<Aim.Spot> spot =
                Cameras.spotAt(live, input.pointer().x(), input.pointer().y());
        people.steer(input, spot, moment, hud.holdsTheCourt() || director.holdsTheCourt(), seconds);
    }

    @Override
    public void render(RenderManager renderer) {
        if (expectsARelease()) {
            devices.listen();
        }
    }

    @Override
    public void postRender() {
        if (expectsARelease()) {
            devices.listenUntilDrawn();
        }
        if (screenshotWanted) {
            screenshotWanted = false;
            Screenshots.take(live.engine(), words -> hud.tell("screenshot", words));
        }
    }

    private boolean expectsARelease() {
        Moment moment = live.moment();
        return moment.court().locals().stream()
                .flatMap(local -> Stream.ofNullable(local.cue()))
                .anyMatch(cue -> Math.abs(cue.secondsSince(moment.now())) < NEAR_A_CUE_SECONDS);
    }

    private void workTheWindow(FrameInput input) {
        Settings settings = live.settings();
        for (int left = keys.times(Action.CAMERA, input); left > 0; left--) {
            director.nextCamera(live.moment(), settings);
            String camera = director.directs() ? "director" : Setting.words(settings.get(Setting.CAMERA));
            hud.tell("camera", "Camera: " + camera.toLowerCase(Locale.ROOT));
        }
        if (keys.pressed(Action.INSTANT_REPLAY, input)
                && feed.solo().flatMap(SoloControls::coaching).isEmpty()) {
            director.toggleReplay();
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
