package squash.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who is measured, and the command that plays each part for them. Courts with different numbers are apart. */
enum Contender {
    SQUASH("LAN Squash"),
    FLOOR("floor"),
    KRYONET("KryoNet", "kryonet", "kryo", "minlog", "objenesis"),
    JGROUPS("JGroups", "jgroups");

    /** What a process does. All but a list and a finder print "ready" when they are on their court. */
    enum Part {
        /** A court with nobody on it. */
        IDLE,
        /** A court with a ball. */
        HOST,
        PLAYER,
        /** A player who notes when it strikes. */
        STRIKER,
        /** Notes when it sees each strike. */
        WITNESS,
        WATCHER,
        /** Times one search after another. */
        FINDER,
        LIST
    }

    static final int SEARCHES = 160;
    private static final int STRIKES_A_SECOND = 5;

    /** The game's options have its own packages compiled early, and Kryo's. These do that for the peers' others. */
    private static final List<String> COMPILED_EARLY = Stream.of("squash/bench", "org/jgroups")
            .map(root -> "-XX:CompileCommand=CompileThresholdScaling," + root + "/*.*,0.03")
            .toList();

    private final String label;
    private final String classPath;

    Contender(String label, String... libraries) {
        this.label = label;
        classPath = Stream.concat(Stream.of("squash-sim"), Stream.of(libraries))
                .map(library -> ":tools/bench/peers/target/dependency/" + library + ".jar")
                .collect(Collectors.joining("", "tools/bench/peers/target/peers.jar", ""));
    }

    String label() {
        return label;
    }

    List<String> command(Part part, int court) {
        return this == SQUASH ? game(part, court) : peer(PeerArchives.optionsFor(this, part), part, court);
    }

    /** The real command, with these arguments, for the court of this number. */
    static List<String> squash(int court, String arguments) {
        return List.of(("./squash " + arguments + " --json --group-id " + court).split(" ", -1));
    }

    private static List<String> game(Part part, int court) {
        return switch (part) {
            case IDLE -> squash(court, "terrain");
            case HOST -> squash(court, "terrain 6 6.4 9.75 5.64 --balls 1");
            case PLAYER -> squash(court, "bot");
            case WATCHER -> squash(court, "watch");
            case LIST -> squash(court, "list");
            case STRIKER, WITNESS, FINDER -> Probe.command(part.name(), court);
        };
    }

    /** With the game's JVM options, and then these. */
    List<String> peer(List<String> more, Part part, int court) {
        List<String> options = Stream.of(Java.GAME_OPTIONS, COMPILED_EARLY, more)
                .flatMap(List::stream)
                .toList();
        String name = (part == Part.WITNESS ? Part.WATCHER : part).name().toLowerCase(Locale.ROOT);
        int number = part == Part.FINDER ? SEARCHES : STRIKES_A_SECOND;
        return Java.command(options, classPath, "squash.bench.peers.Main", label, name, court, number);
    }
}
