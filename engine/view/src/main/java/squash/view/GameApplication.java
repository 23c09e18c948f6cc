package squash.view;

import com.jme3.app.state.AbstractAppState;
import com.jme3.system.lwjgl.LwjglWindow;
import java.util.concurrent.CompletableFuture;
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
import squash.view.tv.Director;
import squash.view.tv.Television;

/** The window's parts, and the order in which a frame visits them. */
class GameApplication extends BlockingApplication {
    final Director director = new Director();
    private final Feed feed;
    private final Settings preferences;
    /** Drawn while the window opens. */
    private final CompletableFuture<CourtScene.Artwork> artwork =
            CompletableFuture.supplyAsync(CourtScene.Artwork::draw);

    GameApplication(Feed feed, Settings preferences) {
        this.feed = feed;
        this.preferences = preferences;
    }

    @Override
    void open(long window) {
        GLFW.glfwSetWindowSizeLimits(window, 480, 300, GLFW.GLFW_DONT_CARE, GLFW.GLFW_DONT_CARE);
        var governor = new QualityGovernor(preferences, String.valueOf(GL11.glGetString(GL11.GL_RENDERER)));
        var live = new SceneView(this, preferences, governor::isFine);
        var desktop = new GlfwDesktop(window);
        var placement = new WindowPlacement(desktop);
        var bindings = new Bindings(preferences, Devices::label);

        // The picture has a moment of its own, since it may show a replay while the game goes on.
        var view = new SceneView(this, preferences, governor::isFine);
        var court = new CourtScene(view, artwork.join());
        var balls = new Balls(view);
        var players = new Players(view, balls);
        var people = new LocalControls(preferences, Devices::label, feed);
        var hud = new Hud(live, feed, bindings, people, players, director, () -> desktop.monitors().stream()
                .map(Desktop.Monitor::name)
                .toList());
        stateManager.attachAll(
                new InputRouter(feed, live, window, bindings, people, hud, director),
                new Television(director, live, view, court),
                new Cameras(view),
                court,
                balls,
                players,
                new Antialiasing(view, players),
                new TargetLights(view),
                new Reflections(view, players),
                new Decals(view, balls, players, people::spot),
                new ShotCues(view),
                new DrillZones(view, () -> feed.solo().flatMap(SoloControls::coaching)),
                new Sounds(view, players::footfalls),
                hud,
                new AbstractAppState() {
                    @Override
                    public void update(float seconds) {
                        view.finish();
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
        Hud hud = stateManager.getState(Hud.class);
        if (hud == null) {
            super.requestClose(esc);
        } else {
            GLFW.glfwSetWindowShouldClose(((LwjglWindow) context).getWindowHandle(), false);
            hud.askToLeave();
        }
    }
}
