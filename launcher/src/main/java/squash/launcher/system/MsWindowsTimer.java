package squash.launcher.system;

/**
 * Windows ends a wait only on a tick of its timer, every 15.6 ms. Play is right with that, but a strike is told that
 * much later. While any thread sleeps for a time that is no multiple of 10 ms, HotSpot asks for a tick of 1 ms.
 */
public final class MsWindowsTimer {
    private MsWindowsTimer() {}

    /** It lasts as long as the process. */
    public static void request() {
        if (MsWindowsConsole.isWindows(System.getProperties())) {
            var sleeper = new Thread(MsWindowsTimer::sleep, "fine timer");
            sleeper.setDaemon(true);
            sleeper.start();
        }
    }

    private static void sleep() {
        try {
            Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
