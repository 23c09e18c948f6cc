package squash.phone;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that the server hands out: the page's files, and the game's jar. */
final class PageFiles {
    static final List<String> NAMES = List.of(
            "index.html",
            "style.css",
            "main.js",
            "link.js",
            "thumbs.js",
            "court.js",
            "status.js",
            "choices.js",
            "dom.js");

    private final Map<String, Content> files = new HashMap<>();

    record Content(String type, ByteBuffer bytes) {}

    /** The jar is mapped, so that it stays the same file when a build replaces it. */
    PageFiles(@Nullable Path jar) throws IOException {
        for (String name : NAMES) {
            try (InputStream stream =
                    Objects.requireNonNull(PageFiles.class.getResourceAsStream("/squash/phone/page/" + name), name)) {
                String type = name.endsWith(".js") ? "javascript" : name.substring(name.indexOf('.') + 1);
                files.put(
                        name.equals("index.html") ? "" : name,
                        new Content("text/" + type + "; charset=utf-8", ByteBuffer.wrap(stream.readAllBytes())));
            }
        }
        if (jar != null) {
            try (var file = FileChannel.open(jar)) {
                files.put(
                        "squash.jar",
                        new Content(
                                "application/java-archive", file.map(FileChannel.MapMode.READ_ONLY, 0, file.size())));
            }
        }
    }

    /** The page itself has the empty name. */
    Optional<Content> named(String name) {
        return Optional.ofNullable(files.get(name))
                .map(file -> new Content(file.type(), file.bytes().asReadOnlyBuffer()));
    }
}
