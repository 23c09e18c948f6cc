package squash.view;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.lwjgl.openal.SOFTSystemEvents;

/**
 * Keeps the speaker on the system's default device, as headphones come and go. Opening a device is slow, so it has a
 * thread of its own, and no frame waits for it.
 */
final class SoundDeviceWatcher implements AutoCloseable {
    private static final long CHECK_MILLIS = 500;
    private static final int MOST_WAITING = 16;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(work -> {
        var daemon = new Thread(work, "sound device");
        daemon.setDaemon(true);
        return daemon;
    });
    private final Semaphore room = new Semaphore(MOST_WAITING);
    private final AtomicBoolean defaultChanged = new AtomicBoolean();
    private volatile CompletableFuture<Optional<Speaker>> speaker =
            CompletableFuture.supplyAsync(Speaker::open, thread);

    @SuppressWarnings("FutureReturnValueIgnored") // without OpenAL the first fails, and the second has nothing to do
    SoundDeviceWatcher() {
        thread.submit(this::listenForChanges);
        thread.scheduleWithFixedDelay(this::check, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Has the speaker do this as soon as it can, if there is one and not too much is waiting. */
    void use(Consumer<Speaker> work) {
        if (room.tryAcquire()) {
            thread.execute(() -> {
                room.release();
                speaker().ifPresent(work);
            });
        }
    }

    /** Empty while there has been no device. */
    private Optional<Speaker> speaker() {
        return speaker.join();
    }

    /** OpenAL calls on a thread of the system's, on which it must not be called back. */
    private void listenForChanges() {
        SOFTSystemEvents.alcEventCallbackSOFT(
                (event, kind, device, length, message, user) -> {
                    if (kind == SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT) {
                        defaultChanged.set(true);
                    }
                },
                0);
        SOFTSystemEvents.alcEventControlSOFT(
                new int[] {SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT}, true);
    }

    private void check() {
        boolean changed = defaultChanged.getAndSet(false);
        if (changed && speaker().isEmpty()) {
            speaker = CompletableFuture.completedFuture(Speaker.open());
        } else {
            speaker().filter(open -> changed || open.isLost()).ifPresent(Speaker::reopen);
        }
    }

    @Override
    public void close() {
        var closed = CompletableFuture.runAsync(
                () -> {
                    thread.shutdown();
                    speaker().ifPresent(Speaker::close);
                },
                thread);
        closed.join();
    }
}
