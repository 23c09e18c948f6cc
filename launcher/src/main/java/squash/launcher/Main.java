package squash.launcher;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import squash.launcher.console.Terminal;
import squash.launcher.system.ChildArguments;
import squash.launcher.system.ClassCache;
import squash.launcher.system.Handover;
import squash.launcher.system.Jvm;
import squash.launcher.system.MsWindows;
import squash.net.lan.Nic;
import squash.net.wire.Codec;
import squash.net.wire.message.Message;

/** The process: its streams, its signals and its exit status. */
public final class Main {
    private static final int SECONDS_TO_LEAVE = 3;

    private Main() {}

    public static void main(String[] args) {
        OptionalInt handedOver = Handover.attempt(List.of(args));
        if (handedOver.isPresent()) {
            System.exit(handedOver.getAsInt());
        }
        prepareLibraries();
        new Thread(Main::loadTheNetwork, "preload").start();
        var terminal = new Terminal(
                new FileOutputStream(FileDescriptor.out), MsWindows.charsetOf("stdout", System.getProperties()),
                new FileOutputStream(FileDescriptor.err), MsWindows.charsetOf("stderr", System.getProperties()));
        MsWindows.requestAFineTimer();
        Jvm.heedTheTether(terminal.lifetime());
        Handover.heedTheWaiter(terminal.lifetime());
        if (Boolean.getBoolean(Jvm.LAUNCHED)) {
            terminal.printForTheLauncher();
        }
        var status = new CompletableFuture<Integer>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> leave(terminal, status), "leave"));
        int result = Commands.run(
                ChildArguments.decode(List.of(args), System.getProperties()), terminal, /* mayRelaunch= */ true);
        ClassCache.fillTheUsualLater();
        status.complete(result);
        System.exit(result);
    }

    static void prepareLibraries() {
        // No option is a date, and picocli would load all of java.time and java.sql in case one were.
        System.setProperty("picocli.converters.excludes", "java.(time|sql).*");
        // Kryo would reach for sun.misc.Unsafe, which newer JDKs warn about.
        System.setProperty("kryo.unsafe", "false");
        MsWindows.keepPlain(System.getProperties(), System.getenv());
    }

    /** Every command needs these, and another core can load them while picocli reads the line. */
    private static void loadTheNetwork() {
        Codec.formOf(Message.Type.ANNOUNCE);
        Nic.list(List.of());
    }

    /** After Ctrl-C or SIGTERM the command gets time to say goodbye, and its status stands in for the signal's. */
    private static void leave(Terminal terminal, CompletableFuture<Integer> status) {
        terminal.lifetime().end();
        // A command that only its reader holds up has not failed.
        Runtime.getRuntime()
                .halt(status.orTimeout(SECONDS_TO_LEAVE, TimeUnit.SECONDS)
                        .exceptionally(late -> terminal.isWriting() ? 0 : 1)
                        .join());
    }
}
