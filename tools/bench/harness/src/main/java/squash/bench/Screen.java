package squash.bench;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A virtual display of the game window's size, whose pixels are read straight from the X server's memory. */
final class Screen {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final long POLL_NANOS = 1_000_000;
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    /** The LAN has its own network, but shares /tmp, where displays keep their sockets. */
    private final String display = ":" + new Random().nextInt(1000, 50_000);

    private final Path folder = Files.createTempDirectory(Path.of("tools/bench/harness/target"), "screen");
    private final Guest server;
    private final IntBuffer pixels;

    Screen() throws IOException, InterruptedException {
        String line = "Xvfb %s -displayfd 1 -screen 0 %dx%dx24 -fbdir %s -nolisten tcp -noreset"
                .formatted(display, WIDTH, HEIGHT, folder);
        server = new Guest(1, List.of(line.split(" ", -1)));
        server.await(display.substring(1));
        try (var file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            // The picture is the end of an XWD file.
            long bytes = 4L * WIDTH * HEIGHT;
            pixels = file.map(FileChannel.MapMode.READ_ONLY, file.size() - bytes, bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
        }
    }

    /** Starts a command on host 1, on this display and with settings of its own, once the last has left the screen. */
    Guest show(List<String> command) throws IOException {
        await(() -> pixel(WIDTH / 2, HEIGHT / 2) == 0);
        return beside(command);
    }

    Guest beside(List<String> command) throws IOException {
        var whole = new ArrayList<>(List.of("env", "DISPLAY=" + display, "XDG_CONFIG_HOME=" + folder));
        whole.addAll(command);
        return new Guest(1, whole);
    }

    Path settingsFolder() {
        return folder.resolve("lan-squash");
    }

    int pixel(int x, int y) {
        return pixels.get(y * WIDTH + x) & 0xFFFFFF;
    }

    /** Every fourth row of a rectangle. */
    int[] look(int left, int top, int right, int bottom) {
        int width = right - left;
        var rows = new int[(bottom - top) / 4 * width];
        for (int row = 0; row < rows.length / width; row++) {
            pixels.get((top + 4 * row) * WIDTH + left, rows, row * width, width);
        }
        return rows;
    }

    /** When the picture first passed this test. */
    long await(BooleanSupplier test) {
        long began = System.nanoTime();
        while (!test.getAsBoolean()) {
            if (System.nanoTime() - began > PATIENCE_NANOS) {
                throw new IllegalStateException("the picture never came");
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        return System.nanoTime();
    }

    void close() throws InterruptedException {
        server.stop();
    }
}
