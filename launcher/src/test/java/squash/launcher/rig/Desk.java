package squash.launcher.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** A person at a Swing window of the game, who reads it and clicks on what they read. */
public record Desk(Display display, Run run) {
    public static Desk open(Machine machine, Display display, String... args) {
        return new Desk(display, machine.with(display).spotted(args));
    }

    /** Whether some label, button, field or row has a whole text that matches. */
    public boolean sees(String regex) {
        return find(regex).isPresent();
    }

    /** Waits for it, and returns where it is. */
    public List<String> await(String regex) {
        var place = new AtomicReference<List<String>>();
        run.await('"' + regex + "\" on screen", () -> {
            find(regex).ifPresent(place::set);
            return place.get() != null;
        });
        return place.get();
    }

    public void click(String regex) {
        List<String> place = await(regex);
        display.xdotool("mousemove", place.get(0), place.get(1), "click", "1");
    }

    /** The last that matches, since a field comes after its caption and a dialog after its window. */
    private Optional<List<String>> find(String regex) {
        Path file = run.folder().resolve(Spotter.FILE);
        try {
            return (Files.exists(file) ? Files.readAllLines(file) : List.<String>of())
                    .stream()
                            .map(line -> List.of(line.split("\t", 3)))
                            .filter(spot -> spot.get(2).matches(regex))
                            .reduce((first, second) -> second);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
