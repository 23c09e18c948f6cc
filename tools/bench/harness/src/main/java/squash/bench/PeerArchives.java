package squash.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import squash.bench.Contender.Part;

/**
 * Class archives for the peers, made as the squash script makes the game's. Only a start and an idle process's memory
 * depend on one, and each of those two parts gets an archive of just its own classes.
 */
final class PeerArchives {
    static final int HOSTS = 2;

    private static final List<Part> PARTS = List.of(Part.IDLE, Part.LIST);

    private PeerArchives() {}

    static List<String> optionsFor(Contender peer, Part part) {
        // With this mode a JVM that cannot use its archive stops, where it would quietly run without.
        return PARTS.contains(part)
                ? List.of("-Xshare:on", "-XX:SharedArchiveFile=" + file(peer, part, "jsa"))
                : List.of();
    }

    static void make() throws IOException, InterruptedException {
        for (Contender peer : List.of(Contender.FLOOR, Contender.KRYONET, Contender.JGROUPS)) {
            Guest host = new Guest(1, notingClasses(peer, Part.IDLE)).ready();
            var list = new Guest(2, notingClasses(peer, Part.LIST));
            list.await("court ");
            list.awaitEnd();
            host.stop();
            for (Part part : PARTS) {
                Path archive = file(peer, part, "jsa");
                Files.deleteIfExists(archive);
                List<String> options = List.of(
                        "-Xshare:dump",
                        "-XX:SharedClassListFile=" + file(peer, part, "list"),
                        "-XX:SharedArchiveFile=" + archive);
                Hosts.run(peer.peer(options, part, 0).toArray(String[]::new));
            }
        }
    }

    private static List<String> notingClasses(Contender peer, Part part) {
        return peer.peer(List.of("-XX:DumpLoadedClassList=" + file(peer, part, "list")), part, 0);
    }

    private static Path file(Contender peer, Part part, String extension) {
        return Path.of("tools/bench/peers/target", (peer + "-" + part + "." + extension).toLowerCase(Locale.ROOT));
    }
}
