package squash.net.simulation;

/** Work that a simulated LAN does every so often. */
final class Chore {
    private final double everySeconds;
    private final Runnable work;
    private double dueAt;

    Chore(double everySeconds, Runnable work) {
        this.everySeconds = everySeconds;
        this.work = work;
    }

    void runIfDue(double now) {
        if (now >= dueAt) {
            dueAt = now + everySeconds;
            work.run();
        }
    }
}
