package squash.launcher.system;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import squash.net.sniffer.capture.BadCapture;
import squash.net.sniffer.capture.CaptureReader;
import squash.net.sniffer.capture.CaptureWriter;
import squash.net.sniffer.capture.CapturedPacket;

/** A capture as the user names it: a path, or {@code -} for a standard stream. Its failures are in plain words. */
public record CaptureFile(String name, boolean mayBeReplaced) {
    public CaptureFile(String name) {
        this(name, false);
    }

    public boolean isStream() {
        return name.equals("-");
    }

    /** Whether it can be read again from its start, as a pipe cannot. */
    public boolean isRegular() {
        return !isStream() && new File(name).isFile();
    }

    public String label() {
        return isStream() ? "standard input" : name;
    }

    public CaptureReader read() {
        try {
            return CaptureReader.of(isStream() ? System.in : new FileInputStream(name));
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    public Failure unreadable(IOException failure) {
        if (failure instanceof BadCapture) {
            return Failure.of(label() + " " + failure.getMessage() + ".");
        }
        return cannot("read", label(), failure);
    }

    public CaptureWriter create(OutputStream standardOutput) {
        try {
            return new CaptureWriter(isStream() ? standardOutput : OutputFile.open(name, mayBeReplaced));
        } catch (IOException failure) {
            throw cannot("write", name, failure);
        }
    }

    public void write(CaptureWriter writer, CapturedPacket packet) {
        try {
            writer.write(packet);
        } catch (IOException failure) {
            throw cannot("write", name, failure);
        }
    }

    /** The message of a file that cannot be opened already starts with its name. */
    private static Failure cannot(String verb, String what, IOException failure) {
        String why = failure instanceof FileNotFoundException
                ? failure.getMessage()
                : what + " (" + failure.getMessage() + ")";
        return Failure.of("cannot " + verb + " " + why + ".");
    }

    public boolean isSameAs(CaptureFile other) {
        try {
            return !isStream() && !other.isStream() && Files.isSameFile(Path.of(name), Path.of(other.name));
        } catch (IOException | InvalidPathException oneIsNotThere) {
            return false;
        }
    }
}
