import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.imageio.ImageIO;
import squash.assets.AppIcon;

/** Makes the app that needs no Java, in {@code target/app}. The {@code app} profile runs it, with the jar at hand. */
final class App {
    private static final String SYSTEM = System.getProperty("os.name");
    private static final boolean WINDOWS = SYSTEM.startsWith("Windows");
    private static final boolean MAC = SYSTEM.startsWith("Mac");
    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final String MODULES =
            "java.base,java.desktop,java.logging,java.management,java.prefs,java.sql,jdk.accessibility,jdk.unsupported";

    private App() {}

    /** Takes the build directory, the version, and the folder of files that replace those of jpackage. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path target = Path.of(args[0]);
        Path parts = emptied(target.resolve("app-parts"));
        Path runtime = parts.resolve("runtime");
        Path input = Files.createDirectory(parts.resolve("input"));
        Files.copy(target.resolve("squash.jar"), input.resolve("squash.jar"));
        Files.copy(target.resolve("classes/THIRD-PARTY"), input.resolve("THIRD-PARTY"));

        // jpackage's own runtime would lack bin/java, with which the launcher starts its children, and a class archive.
        run(JDK, "jlink", List.of(
                "--add-modules", MODULES, "--strip-java-debug-attributes", "--no-header-files", "--no-man-pages",
                "--compress=2", "--output", runtime.toString()));
        // The game's classes cannot be archived before the app has its last path, but Java's can.
        String jar = target.resolve("squash.jar").toString();
        Path classes = parts.resolve("classes");
        run(runtime, "java", List.of("-XX:DumpLoadedClassList=" + classes, "-cp", jar, "squash.launcher.Warmup", jar));
        run(runtime, "java", List.of("-Xshare:dump", "-Xlog:disable", "-XX:SharedClassListFile=" + classes));

        var options = new ArrayList<>(List.of(
                "--type", "app-image", "--name", MAC ? "LAN Squash" : "lan-squash", "--app-version", args[1],
                "--description", "3D squash on a LAN", "--vendor", "LAN Squash", "--icon", icon(parts).toString(),
                "--runtime-image", runtime.toString(), "--input", input.toString(), "--main-jar", "squash.jar",
                "--resource-dir", args[2], "--dest", emptied(target.resolve("app")).toString(),
                "--java-options", "--enable-native-access=ALL-UNNAMED", "--java-options", "-Dsquash.classCache=true"));
        for (String flag : Files.readAllLines(target.resolve("classes/squash/launcher/jvm.options"))) {
            options.addAll(List.of("--java-options", flag));
        }
        if (WINDOWS) {
            // A Windows program has either a window or a console, so the commands get a program of their own.
            Path console = Files.writeString(parts.resolve("console.properties"), "win-console=true");
            options.addAll(List.of("--add-launcher", "squash=" + console));
        }
        run(JDK, "jpackage", options);
    }

    /** The icon formats of Windows and macOS are each a short header around a PNG. */
    private static Path icon(Path folder) throws IOException {
        var picture = new ByteArrayOutputStream();
        ImageIO.write(AppIcon.image(WINDOWS ? 256 : 512), "png", picture);
        byte[] png = picture.toByteArray();
        if (WINDOWS) {
            var ico = ByteBuffer.allocate(22 + png.length).order(ByteOrder.LITTLE_ENDIAN);
            ico.put(new byte[] {0, 0, 1, 0, 1, 0}); // an icon, with one image
            ico.put(new byte[] {0, 0, 0, 0, 1, 0, 32, 0}); // 256 pixels a side, one plane, 32 bits a pixel
            ico.putInt(png.length).putInt(22).put(png);
            return Files.write(folder.resolve("icon.ico"), ico.array());
        }
        if (MAC) {
            var icns = ByteBuffer.allocate(16 + png.length);
            icns.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(16 + png.length);
            icns.put("ic09".getBytes(StandardCharsets.US_ASCII)).putInt(8 + png.length).put(png);
            return Files.write(folder.resolve("icon.icns"), icns.array());
        }
        return Files.write(folder.resolve("icon.png"), png);
    }

    private static Path emptied(Path folder) throws IOException {
        try (var files = Files.walk(Files.createDirectories(folder))) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                file.toFile().setWritable(true); // or Windows would keep the class archive
                Files.delete(file);
            }
        }
        return Files.createDirectory(folder);
    }

    private static void run(Path home, String tool, List<String> args) throws IOException, InterruptedException {
        var line = new ArrayList<>(List.of(home.resolve("bin").resolve(tool).toString()));
        line.addAll(args);
        int status = new ProcessBuilder(line).inheritIO().start().waitFor();
        if (status != 0) {
            throw new IOException(tool + " failed with status " + status);
        }
    }
}
