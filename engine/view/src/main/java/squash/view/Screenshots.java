package squash.view;

import com.jme3.app.SimpleApplication;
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

/** Saves the window's picture as a PNG file, and says where. */
final class Screenshots {
    private Screenshots() {}

    /** Of the frame that has just been drawn. The news comes on the render thread. */
    static void take(SimpleApplication engine, Consumer<String> news) {
        Camera window = engine.getGuiViewPort().getCamera();
        BufferedImage picture = read(window.getWidth(), window.getHeight());
        Runnable saving = () -> {
            String words = save(picture, PicturesFolder.usual().resolve("lan-squash"));
            engine.enqueue(() -> news.accept(words));
        };
        // Encoding takes many frames. The thread is no daemon, so a file that was begun is finished.
        new Thread(saving, "screenshot").start();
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
