package squash.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenshotsTest {
    private static final BufferedImage PICTURE = new BufferedImage(4, 3, BufferedImage.TYPE_INT_RGB);

    @Test
    void eachGetsAFileOfItsOwnAndSaysWhere(@TempDir Path home) throws IOException {
        Path folder = home.resolve("Pictures/lan-squash");
        assertThat(Screenshots.save(PICTURE, folder)).isEqualTo("Saved " + folder.resolve("squash-001.png"));
        assertThat(Screenshots.save(PICTURE, folder)).isEqualTo("Saved " + folder.resolve("squash-002.png"));
        assertThat(ImageIO.read(folder.resolve("squash-001.png").toFile()).getWidth())
                .isEqualTo(4);
    }

    @Test
    void aFolderThatCannotBeMadeIsNamed(@TempDir Path home) throws IOException {
        Path folder = Files.createFile(home.resolve("Pictures")).resolve("lan-squash");
        assertThat(Screenshots.save(PICTURE, folder)).startsWith("Cannot save a screenshot in " + folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        XDG_PICTURES_DIR="$HOME/Bilder"            | Bilder
        XDG_PICTURES_DIR="$HOME/my \\"best\\" ones" | my "best" ones
        XDG_PICTURES_DIR="/mnt/photos"             | /mnt/photos
        XDG_PICTURES_DIR="$HOME/"                  | Pictures
        XDG_PICTURES_DIR="$HOME"                   | Pictures
        ' # XDG_PICTURES_DIR="$HOME/Bilder"'       | Pictures
        XDG_MUSIC_DIR="$HOME/Musik"                | Pictures
        """)
    @DisabledOnOs(OS.WINDOWS)
    void theyGoWhereTheDesktopKeepsPictures(String line, String folder, @TempDir Path home) throws IOException {
        Files.writeString(
                Files.createDirectory(home.resolve(".config")).resolve("user-dirs.dirs"), "# a remark\n" + line + "\n");

        assertThat(new PicturesFolder(Map.of(), "Linux", home, () -> "").find()).isEqualTo(home.resolve(folder));
    }

    @Test
    void theEnvironmentComesFirstAndWindowsIsAsked(@TempDir Path home) {
        Path moved = home.resolve("OneDrive/Bilder");

        assertThat(new PicturesFolder(Map.of(), "Windows 11", home, moved::toString).find())
                .isEqualTo(moved);
        assertThat(new PicturesFolder(Map.of(), "Windows 11", home, () -> "").find())
                .isEqualTo(home.resolve("Pictures"));
        assertThat(new PicturesFolder(Map.of("XDG_PICTURES_DIR", home.toString()), "Windows 11", home, moved::toString)
                        .find())
                .isEqualTo(home);
    }
}
