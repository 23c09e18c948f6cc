package squash.launcher.results;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjIntConsumer;

/**
 * One file of results. It only ever grows at its end, so its bytes, its mode, its owner and its links stay. Each
 * failure has a sentence for the user.
 */
record ResultsLog(Path path) {
    boolean exists() {
        return Files.exists(path);
    }

    /** Passes on each row, with its number. A file that is not there has none. */
    ResultsCsv read(ObjIntConsumer<ResultRow> rows) throws IOException {
        try {
            return ResultsCsv.read(Files.newInputStream(path), rows);
        } catch (NoSuchFileException none) {
            return ResultsCsv.EMPTY;
        } catch (IOException failure) {
            throw failure("read", path, failure);
        }
    }

    /** Adds all of those that it lacks, or none. The caller holds the lock. */
    void add(List<ResultRow> rows) throws IOException {
        // LibreOffice locks no file, and would save its own copy over the new rows.
        if (Files.exists(path.resolveSibling(".~lock." + path.getFileName() + "#"))) {
            throw new IOException("cannot write " + path + ": a spreadsheet has it open.");
        }
        var lacking = new LinkedHashMap<Object, ResultRow>();
        rows.forEach(row -> lacking.putIfAbsent(row.identity(), row));
        ResultsCsv form = read((row, number) -> lacking.remove(row.identity()));
        if (!lacking.isEmpty()) {
            try (var file = FileChannel.open(
                    path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                append(file, lead(file, form) + form.linesOf(List.copyOf(lacking.values())));
            } catch (IOException failure) {
                throw failure("write", path, failure);
            }
        }
    }

    /** Makes it, empty, and no more open to other users than the model is. */
    void createLike(ResultsLog model) throws IOException {
        var mode = Files.getFileAttributeView(model.path, PosixFileAttributeView.class);
        if (mode != null && model.exists()) {
            try {
                var permissions = new HashSet<>(mode.readAttributes().permissions());
                permissions.addAll(PosixFilePermissions.fromString("rw-------"));
                Files.createFile(path, PosixFilePermissions.asFileAttribute(permissions));
            } catch (IOException failure) {
                throw failure("write", path, failure);
            }
        }
    }

    static IOException failure(String verb, Path path, IOException cause) {
        String why = cause instanceof FileSystemException refused
                ? Objects.requireNonNullElse(
                        refused.getReason(),
                        cause instanceof AccessDeniedException ? "access is denied" : "its folder is missing")
                : cause.getMessage();
        return new IOException("cannot " + verb + " " + path + ": " + why + ".", cause);
    }

    /** What must come before a new line. */
    private static String lead(FileChannel file, ResultsCsv form) throws IOException {
        if (file.size() == 0) {
            return String.valueOf(ResultsCsv.BYTE_ORDER_MARK);
        }
        var last = ByteBuffer.allocate(1);
        file.read(last, file.size() - 1);
        return last.get(0) == '\n' || last.get(0) == '\r' ? "" : form.lineEnd().toString();
    }

    /** A disk may fill up in mid-row, and that half is taken back. */
    private static void append(FileChannel file, String text) throws IOException {
        long end = file.size();
        try {
            Channels.newOutputStream(file.position(end)).write(text.getBytes(StandardCharsets.UTF_8));
            file.force(true);
        } catch (IOException failure) {
            file.truncate(end);
            throw failure;
        }
    }
}
