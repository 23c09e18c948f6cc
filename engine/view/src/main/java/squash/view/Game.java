package squash.view;

import com.jme3.app.state.AbstractAppState;
import com.jme3.system.lwjgl.LwjglWindow;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL11;
import squash.view.feed.Feed;
import squash.view.feed.Playhead;
import squash.view.feed.SoloControls;
import squash.view.hud.Hud;
import squash.view.input.Bindings;
import squash.view.input.Devices;
import squash.view.input.PlayerControls;
import squash.view.scene.Antialiasing;
import squash.view.scene.Balls;
import squash.view.scene.Cameras;
import squash.view.scene.CourtScene;
import squash.view.scene.Decals;
import squash.view.scene.Players;
import squash.view.scene.Reflections;
import squash.view.scene.Stage;
import squash.view.scene.TargetLights;
import squash.view.scene.View;
import squash.view.scene.Zones;
import squash.view.scene.draw.SceneGraph;
import squash.view.settings.Setting;
import squash.view.settings.Settings;
import squash.view.sound.Sounds;
import squash.view.tv.Television;

/** The window's parts, and the order in which a frame visits them. */
class Game extends Engine {
    private final Feed feed;
    private final Settings preferences;
    /** Drawn while the window opens. */
    private final CompletableFuture<CourtScene.Artwork> artwork =
            CompletableFuture.supplyAsync(CourtScene.Artwork::draw);

    private @Nullable Hud shownHud;

    public Game(Feed feed, Settings preferences) {
        this.feed = feed;
        this.preferences = preferences;
    }

    @Override
    void open(long window) {
        GLFW.glfwSetWindowSizeLimits(window, 480, 300, GLFW.GLFW_DONT_CARE, GLFW.GLFW_DONT_CARE);
        var stage = new Stage(this, new Playhead(), preferences);
        var governor = new QualityGovernor(preferences, String.valueOf(GL11.glGetString(GL11.GL_RENDERER)));
        var fullScreen = new FullScreen(window);
        var bindings = new Bindings(preferences, Devices::label);
        var pilot = new PlayerControls(preferences, bindings);
        // The picture has a playhead of its own, since it may show a replay while the game goes on.
        var view = new View(new Stage(this, new Playhead(), preferences));
        var court = new CourtScene(view, artwork.join(), governor::isFine);
        var television = new Television(stage, view, court);
        var balls = new Balls(view);
        var players = new Players(view.stage(), balls, governor::isFine);
        Optional<SoloControls> solo = feed.solo();
        var hud = new Hud(stage, players, bindings, feed.replay(), Optional.of(television), solo);
        shownHud = hud;
        var screenshots = new Screenshots(stage, Screenshots.usualFolder(), words -> hud.tell("screenshot", words));
        hud.showCardsOf(feed::lastMatch);
        stateManager.attachAll(
                new Controls(feed, stage, new Devices(window), bindings, pilot, hud, television, screenshots),
                television,
                new Cameras(view),
                new Antialiasing(stage, governor::isFine),
                court,
                balls,
                players,
                new TargetLights(view),
                new Reflections(view, players, governor::isFine),
                new Decals(view.stage(), balls, players, pilot::spot),
                new Zones(new SceneGraph(this), () -> solo.flatMap(SoloControls::coaching)),
                new Sounds(view.stage().playhead(), preferences, players::footfalls),
                hud,
                screenshots,
                new AbstractAppState() {
                    @Override
                    public void update(float seconds) {
                        if (governor.dropsAfter(seconds)) {
                            hud.tell("quality", "Quality lowered for a smooth game");
                        }
                        fullScreen.set(preferences.get(Setting.FULL_SCREEN));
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
