package squash.launcher.results;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.launcher.system.BlockingWork;
import squash.net.protocol.Event;
import squash.net.protocol.TournamentProgress;
import squash.sim.tournament.Tournament;

/** Brings a tournament's file up to date whenever its results or its entrants change. */
public final class TournamentKeeper implements AutoCloseable {
    private final TournamentFiles files;
    private final Consumer<String> notes;

    /** The network's thread never waits for a disk. */
    private final ExecutorService saver = Executors.newSingleThreadExecutor();

    private List<Object> handedOver = List.of();

    // Only the saver's thread uses these.
    private @Nullable TournamentProgress unsaved;
    private @Nullable Path named;

    public TournamentKeeper(TournamentFiles files, Consumer<String> notes) {
        this.files = files;
        this.notes = notes;
    }

    /** Takes each of a node's events, on its thread. */
    public void hear(Event event) {
        if (event instanceof TournamentProgress progress
                && progress.tournament().started()) {
            Tournament tournament = progress.tournament();
            List<Object> kept = List.of(progress.id(), tournament.terms(), tournament.entrants(), tournament.results());
            if (!kept.equals(handedOver)) {
                handedOver = kept;
                saver.execute(() -> save(progress));
            }
        }
    }

    /** Waits for a file that is being written, and tries again one that could not be. */
    @Override
    public void close() {
        saver.execute(() -> Optional.ofNullable(unsaved).ifPresent(this::save));
        if (!BlockingWork.finish(saver)) {
            notes.accept("the tournament's file lacks its last results, since the disk did not answer.");
        }
    }

    private void save(TournamentProgress progress) {
        try {
            Path file = files.save(progress.id(), progress.draw(), LocalDate.now(ZoneId.systemDefault()));
            unsaved = null;
            if (!file.equals(named)) {
                named = file;
                notes.accept("the tournament is kept in " + file);
            }
        } catch (IOException failure) {
            unsaved = progress;
            notes.accept("cannot keep the tournament in " + files.folder() + " (" + failure.getMessage()
                    + "). Close its file, if another program has it open.");
        }
    }
}
