package squash.launcher.system;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;
import java.util.function.Consumer;

/** The secret by which this account's seats are known again, in a file that only the account can read. */
public record SecretFile(Path path) {
    private static final int BYTES = 32;

    public static byte[] fresh() {
        byte[] secret = new byte[BYTES];
        new SecureRandom().nextBytes(secret);
        return secret;
    }

    /** Makes the file if there is none. Where that fails, it says why, and gives a fresh secret. */
    public byte[] readOrMake(Consumer<String> complaints) {
        try {
            if (!Files.exists(path)) {
                make();
            }
            return read();
        } catch (IOException failure) {
            String why = failure instanceof FileSystemException refused
                    ? Objects.requireNonNullElse(refused.getReason(), "it cannot be written or read")
                    : failure.getMessage();
            complaints.accept("cannot keep a secret in " + path + " (" + why
                    + "), so your seat will not be yours again after a crash.");
            return fresh();
        }
    }

    private byte[] read() throws IOException {
        try (InputStream file = Files.newInputStream(path)) {
            String text = new String(file.readNBytes(4 * BYTES), StandardCharsets.US_ASCII).strip();
            if (text.length() != 2 * BYTES || !text.chars().allMatch(HexFormat::isHexDigit)) {
                throw new IOException("it holds something else; delete it to get a new one");
            }
            return HexFormat.of().parseHex(text);
        }
    }

    /** It comes whole, and of two processes that start together, both get the first one's. */
    private void make() throws IOException {
        Path folder = Files.createDirectories(path.toAbsolutePath().getParent());
        // A temporary file has mode 600 from the start, wherever there are modes.
        Path draft = Files.createTempFile(folder, ".secret", null);
        try {
            Files.writeString(
                    draft, HexFormat.of().formatHex(fresh()) + "\n", StandardOpenOption.SYNC, StandardOpenOption.WRITE);
            Files.createLink(path, draft);
        } catch (FileSystemException | UnsupportedOperationException takenOrNoLinks) {
            if (!Files.exists(path)) {
                Files.move(draft, path);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
