package squash.view;

import com.jme3.app.state.AbstractAppState;
import com.jme3.renderer.Camera;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import squash.view.scene.draw.SceneView;

/** Saves the window's picture as a PNG file when asked, and says where. */
final class Screenshots extends AbstractAppState {
    private final SceneView view;
    private final Path folder;
    private final Consumer<String> news;
    private boolean wanted;

    Screenshots(SceneView view, Path folder, Consumer<String> news) {
        this.view = view;
        this.folder = folder;
        this.news = news;
    }

    /** In the user's pictures. */
    static Path usualFolder() {
        String chosen = System.getenv().getOrDefault("XDG_PICTURES_DIR", "");
        return (chosen.isBlank() ? Path.of(System.getProperty("user.home"), "Pictures") : Path.of(chosen))
                .resolve("lan-squash");
    }

    /** At the end of this frame. */
    void take() {
        wanted = true;
    }

    @Override
    public void postRender() {
        Camera window = view.engine().getGuiViewPort().getCamera();
        if (wanted) {
            wanted = false;
            BufferedImage picture = read(window.getWidth(), window.getHeight());
            // Encoding takes many frames. The thread is no daemon, so a file that was begun is finished.
            new Thread(
                            () -> {
                                String words = save(picture, folder);
                                view.engine().enqueue(() -> news.accept(words));
                            },
                            "screenshot")
                    .start();
        }
    }

    /** What has just been drawn in the window. */
    static BufferedImage read(int width, int height) {
        var rgb = new int[width * height];
        GL11.glReadPixels(0, 0, width, height, GL12.GL_BGRA, GL12.GL_UNSIGNED_INT_8_8_8_8_REV, rgb);
        var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int row = 0; row < height; row++) {
            picture.getRaster()
                    .setDataElements(
                            0, height - 1 - row, width, 1, Arrays.copyOfRange(rgb, row * width, (row + 1) * width));
        }
        return picture;
    }

    /** Writes it under the first number that is free, and gives the words for the user. */
    static String save(BufferedImage picture, Path folder) {
        try {
            Files.createDirectories(folder);
            for (int number = 1; ; number++) {
                Path file = folder.resolve(String.format(Locale.ROOT, "squash-%03d.png", number));
                try (var out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
                    ImageIO.write(picture, "png", out);
                    return "Saved " + file;
                } catch (FileAlreadyExistsException taken) {
                    // Another screenshot has that number.
                }
            }
        } catch (IOException e) {
            return "Cannot save a screenshot in " + folder + " (" + e.getClass().getSimpleName() + ")";
        }
    }
}
