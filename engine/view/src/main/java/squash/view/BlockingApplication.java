package squash.view;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.system.AppSettings;
import com.jme3.system.lwjgl.LwjglWindow;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWImage;
import org.lwjgl.system.MemoryUtil;
import squash.assets.AppIcon;

/** jMonkeyEngine as a call that blocks, and that fails with a reason. Left alone, it logs a failure and exits 0. */
abstract class BlockingApplication extends SimpleApplication {
    private static final int FRAME_RATE_CAP = 250;
    private static final int ICON_PIXELS = 128;

    /** Completed with the render thread, as its last act. */
    private final CompletableFuture<Thread> ended = new CompletableFuture<>();

    private volatile @Nullable WindowFailure failure;
    private @Nullable String glfwSaid;
    private boolean opened;

    BlockingApplication() {
        super(new AppState[0]);
        setShowSettings(false);
        setPauseOnLostFocus(false);
    }

    /** Builds the scene, on the render thread. */
    abstract void open(long window);

    void configure(AppSettings wanted) {
        wanted.setTitle("LAN Squash");
        wanted.setResolution(WindowPlacement.WIDTH, WindowPlacement.HEIGHT);
        wanted.setResizable(true);
        wanted.setUseRetinaFrameBuffer(true);
        wanted.setX11PlatformPreferred(GameWindow.prefersX11(System.getenv()));
        wanted.setGammaCorrection(false);
        wanted.setFrameRate(FRAME_RATE_CAP); // for drivers that ignore vertical sync
        wanted.setUseInput(false); // GLFW is asked directly: an odd joystick can crash the engine's own input
        wanted.setAudioRenderer(null);
    }

    /** The engine would want it before the window opens, which would wait for Java2D. macOS takes the app's own. */
    private static void showIcon(long window) {
        ByteBuffer rgba = MemoryUtil.memAlloc(4 * ICON_PIXELS * ICON_PIXELS).order(ByteOrder.BIG_ENDIAN);
        for (int argb : AppIcon.image(ICON_PIXELS).getRGB(0, 0, ICON_PIXELS, ICON_PIXELS, null, 0, ICON_PIXELS)) {
            rgba.putInt(Integer.rotateLeft(argb, 8));
        }
        try (var icons = GLFWImage.malloc(1)) {
            icons.get(0).set(ICON_PIXELS, ICON_PIXELS, rgba.flip());
            GLFW.glfwSetWindowIcon(window, icons);
        } finally {
            MemoryUtil.memFree(rgba);
        }
    }

    final void runToEnd() throws WindowFailure {
        try {
            var wanted = new AppSettings(true);
            configure(wanted);
            setSettings(wanted);
            start();
        } catch (RuntimeException | LinkageError e) {
            handleError("", e);
        }
        try {
            Thread renderThread = ended.join();
            if (!renderThread.equals(Thread.currentThread())) {
                renderThread.join(2000);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public final void simpleInitApp() {
        GLFW.glfwSetJoystickCallback(null); // the engine's would use its own joystick input, which is off
        opened = true;
        long window = ((LwjglWindow) context).getWindowHandle();
        open(window);
        if (!System.getProperty("os.name").startsWith("Mac")) {
            showIcon(window);
        }
    }

    /** Windows gives a minimised window no pixels. The picture keeps its size, so no part of it meets a size of 0. */
    @Override
    public final void reshape(int width, int height) {
        if (width > 0 && height > 0) {
            super.reshape(width, height);
        }
    }

    @Override
    public final void handleError(String message, Throwable thrown) {
        if (thrown.getClass() == Exception.class) {
            // GLFW reports harmless things this way too. If this one is fatal, a real exception follows.
            glfwSaid = message;
            return;
        }
        if (failure == null) {
            failure = new WindowFailure(opened ? "the window failed (" + thrown + ")" : whyNotOpened(thrown), thrown);
        }
        ended.complete(Thread.currentThread());
        if (opened) {
            stop();
        }
    }

    private String whyNotOpened(Throwable thrown) {
        String cause = glfwSaid != null ? glfwSaid : thrown.toString();
        if (thrown instanceof LinkageError) {
            cause = NativeLibraryFolder.fault(Path.of(System.getProperty("java.io.tmpdir")))
                    .orElse(cause);
        }
        boolean graphics = Stream.of("GLX", "EGL", "WGL", "NSGL", "OpenGL").anyMatch(cause::contains);
        return "cannot open a window (" + (graphics ? "it needs a driver with OpenGL 3.2: " : "") + cause + ")";
    }

    @Override
    public void destroy() {
        try {
            super.destroy();
        } finally {
            ended.complete(Thread.currentThread());
        }
    }
}
