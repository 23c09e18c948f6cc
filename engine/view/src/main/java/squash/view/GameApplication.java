package squash.view;

import com.jme3.app.state.AbstractAppState;
import com.jme3.system.lwjgl.LwjglWindow;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL11;
import squash.view.feed.Feed;
import squash.view.feed.SoloControls;
import squash.view.hud.Hud;
import squash.view.input.Bindings;
import squash.view.input.Devices;
import squash.view.input.LocalControls;
import squash.view.scene.Antialiasing;
import squash.view.scene.Balls;
import squash.view.scene.Cameras;
import squash.view.scene.Decals;
import squash.view.scene.DrillZones;
import squash.view.scene.Players;
import squash.view.scene.Reflections;
import squash.view.scene.ShotCues;
import squash.view.scene.TargetLights;
import squash.view.scene.court.CourtScene;
import squash.view.scene.draw.SceneView;
import squash.view.settings.Setting;
import squash.view.settings.Settings;
import squash.view.tv.Television;

/** The window's parts, and the order in which a frame visits them. */
class GameApplication extends BlockingApplication {
    private final Feed feed;
    private final Settings preferences;
    /** Drawn while the window opens. */
    private final CompletableFuture<CourtScene.Artwork> artwork =
            CompletableFuture.supplyAsync(CourtScene.Artwork::draw);

    private @Nullable Hud shownHud;

    GameApplication(Feed feed, Settings preferences) {
        this.feed = feed;
        this.preferences = preferences;
    }

    @Override
    void open(long window) {
        GLFW.glfwSetWindowSizeLimits(window, 480, 300, GLFW.GLFW_DONT_CARE, GLFW.GLFW_DONT_CARE);
        var live = new SceneView(this, preferences);
        var governor = new QualityGovernor(preferences, String.valueOf(GL11.glGetString(GL11.GL_RENDERER)));
        var desktop = new GlfwDesktop(window);
        var placement = new WindowPlacement(desktop);
        var bindings = new Bindings(preferences, Devices::label);

        // The picture has a playhead of its own, since it may show a replay while the game goes on.
        var view = new SceneView(this, preferences);
        var court = new CourtScene(view, artwork.join(), governor::isFine);
        var television = new Television(live, view, court);
        var balls = new Balls(view);
        var players = new Players(view, balls, governor::isFine);
        var people = new LocalControls(preferences, Devices::label, feed);
        var hud = new Hud(live, feed, bindings, people, players, television, () -> desktop.monitors().stream()
                .map(Desktop.Monitor::name)
                .toList());
        var controls = new InputRouter(feed, live, window, bindings, people, hud, television);
        shownHud = hud;
        stateManager.attachAll(
                controls,
                television,
                new Cameras(view),
                court,
                balls,
                players,
                new Antialiasing(view, players, governor::isFine),
                new TargetLights(view),
                new Reflections(view, players, governor::isFine),
                new Decals(view, balls, players, people::spot),
                new ShotCues(view),
                new DrillZones(view, () -> feed.solo().flatMap(SoloControls::coaching)),
                new Sounds(view.playhead(), preferences, players::footfalls),
                hud,
                new AbstractAppState() {
                    @Override
                    public void update(float seconds) {
                        if (governor.dropsAfter(seconds)) {
                            hud.tell("quality", "Quality lowered for a smooth game");
                        }
                        placement.follow(preferences.get(Setting.FULL_SCREEN), preferences.get(Setting.MONITOR));
                        if (feed.over()) {
                            stop();
                        }
                    }
                });
    }

    /** The window's close button. GLFW's flag would otherwise ask again in every frame. */
    @Override
    public void requestClose(boolean esc) {
        if (shownHud == null) {
            super.requestClose(esc);
        } else {
            GLFW.glfwSetWindowShouldClose(((LwjglWindow) context).getWindowHandle(), false);
            shownHud.askToLeave();
        }
    }
}
