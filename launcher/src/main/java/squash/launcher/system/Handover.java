package squash.launcher.system;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A jar cannot name options for the JVM. Without them Java sizes its heap by the machine, and has no archive of the
 * game's classes. So a bare {@code java -jar} hands its streams and its work to a second JVM, and only waits.
 */
public final class Handover {
    /** These open a window, or read a file of any size. The others would only be slower for a second start. */
    private static final Set<String> COMMANDS =
            Set.of("launcher", "play", "practise", "demo", "player", "watch", "sniff", "replay", "report", "results");

    /** The id of the process that waits. */
    private static final String WAITER = "squash.waiter";

    private static final double SECONDS_BETWEEN_LOOKS = 0.5;

    private Handover() {}

    /** The second JVM's status; none if this one is to do the work. Options that a user gave to Java are obeyed. */
    public static OptionalInt attempt(List<String> args) {
        String jar = System.getProperty("java.class.path");
        if (Jvm.isTuned()
                || !(args.isEmpty() || COMMANDS.contains(args.get(0)))
                || !new File(jar).isFile()
                || namesAnOpenFile(args)
                || !ManagementFactory.getRuntimeMXBean().getInputArguments().isEmpty()) {
            return OptionalInt.empty();
        }
        ProcessBuilder java = Jvm.tuned().inheritIO();
        List<String> line = java.command();
        line.addAll(Jvm.sharingTheCache());
        line.add("-D" + ClassCache.IN_USE + "=true");
        line.add("-D" + WAITER + "=" + ProcessHandle.current().pid());
        line.addAll(List.of(ChildArguments.OPTION, "-jar", jar));
        line.addAll(ChildArguments.encode(args));
        try {
            Process worker = java.start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> passOnTheSignal(worker), "leave"));
            return OptionalInt.of(statusOf(worker));
        } catch (IOException noSecondJava) {
            return OptionalInt.empty();
        }
    }

    /** The second JVM's half: it leaves if the first is killed, and so passes on no signal. */
    public static void heedTheWaiter(Lifetime lifetime) {
        Long waiter = Long.getLong(WAITER);
        if (waiter != null) {
            BlockingWork.start("waiter", () -> {
                while (!lifetime.await(SECONDS_BETWEEN_LOOKS)) {
                    if (!ProcessHandle.current()
                            .parent()
                            .map(ProcessHandle::pid)
                            .equals(Optional.of(waiter))) {
                        lifetime.end();
                    }
                }
            });
        }
    }

    /** A shell's {@code <(command)} is such a name, and Java passes on no file but the standard three. */
    private static boolean namesAnOpenFile(List<String> args) {
        String line = String.join(" ", args);
        return line.contains("/dev/fd/") || line.contains("/proc/self/");
    }

    /** Windows has no gentle signal to send, but gives Ctrl-C to every process of the console. */
    private static void passOnTheSignal(Process worker) {
        if (worker.supportsNormalTermination()) {
            worker.destroy();
        }
        Runtime.getRuntime().halt(statusOf(worker));
    }

    private static int statusOf(Process worker) {
        return worker.onExit().join().exitValue();
    }
}
