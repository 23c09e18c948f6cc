package squash.view;

import com.jme3.app.state.AbstractAppState;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.view.feed.Feed;
import squash.view.feed.Moment;
import squash.view.hud.Hud;
import squash.view.input.Bindings;
import squash.view.input.Devices;
import squash.view.input.FrameInput;
import squash.view.input.PlayerControls;
import squash.view.input.ReplayKeys;
import squash.view.scene.Cameras;
import squash.view.scene.draw.SceneView;
import squash.view.settings.Action;
import squash.view.tv.Television;

/** The start of each frame: gives the user's touch to the HUD, the replay or the player, and takes the moment. */
final class Controls extends AbstractAppState {
    private final Feed feed;
    private final SceneView view;
    private final Devices devices;
    private final Bindings bindings;
    private final PlayerControls pilot;
    private final Hud hud;
    private final Television television;
    private final Screenshots screenshots;
    private @Nullable Intent told;

    Controls(
            Feed feed,
            SceneView view,
            Devices devices,
            Bindings bindings,
            PlayerControls pilot,
            Hud hud,
            Television television,
            Screenshots screenshots) {
        this.television = television;
        this.screenshots = screenshots;
        this.feed = feed;
        this.view = view;
        this.devices = devices;
        this.bindings = bindings;
        this.pilot = pilot;
        this.hud = hud;
    }

    @Override
    public void update(float seconds) {
        FrameInput all = devices.poll(view.camera().getHeight());
        bindings.notice(all);
        FrameInput touch = hud.work(all);
        if (bindings.pressed(Action.SCREENSHOT, touch)) {
            screenshots.take();
        }
        feed.replay().ifPresent(replay -> ReplayKeys.work(replay, bindings, touch));
        Moment moment = view.playhead().advance(feed.outlook(), feed.now());
        feed.occasion().ifPresent(hud::pin);
        if (moment.me().isEmpty()) {
            told = null;
            return;
        }
        Optional<Aim.Spot> spot =
                Cameras.spotAt(view, touch.pointer().x(), touch.pointer().y());
        Intent intent = pilot.steer(touch, spot, moment, hud.menuIsOpen() || television.holdsTheCourt(), seconds);
        if (!intent.equals(told)) {
            told = intent;
            feed.intend(0, intent);
        }
    }
}
