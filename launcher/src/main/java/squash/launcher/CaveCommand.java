package squash.launcher;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import squash.launcher.console.Json;
import squash.launcher.console.Subcommand;
import squash.launcher.console.Terminal;
import squash.launcher.play.BotOptions;
import squash.launcher.system.Failure;
import squash.launcher.system.OutputFile;
import squash.sim.cave.Blocks;
import squash.sim.cave.Cave;
import squash.sim.cave.Mesher;
import squash.sim.cave.Quad;
import squash.sim.court.Vec3;

@Command(name = "cave", description = "Describe the cave of a seed, or write its mesh for any 3D viewer.")
final class CaveCommand extends Subcommand {
    @Option(names = "--seed", paramLabel = "N", order = 10, description = "Picks the cave; without it, a new one.")
    private long seed = BotOptions.anySeed();

    @Option(names = "--obj", paramLabel = "FILE", order = 11, description = "Write the mesh there, in court metres.")
    private @Nullable String obj;

    @Option(names = "--force", order = 12, description = OutputFile.FORCE)
    private boolean force;

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    protected void run(Terminal terminal) {
        ignoreTheNetwork("a cave comes from its seed alone", "--passphrase");
        if (obj == null) {
            ignore("only --obj writes a file", "--force");
        }
        Cave cave = Cave.of(seed);
        List<Quad> quads = Mesher.quadsOf(cave.blocks());
        int faces = quads.stream().mapToInt(Quad::faces).sum();
        if (obj != null) {
            write(obj, quads);
        }
        terminal.print(
                json()
                        ? new Json()
                                .with("seed", seed)
                                .with("size", List.of(Blocks.WIDE, Blocks.HIGH, Blocks.LONG))
                                .with("block", Blocks.METRES)
                                .with("origin", Blocks.ORIGIN)
                                .with("blocks", cave.id().checksumText())
                                .with("solid", cave.blocks().solid())
                                .with("faces", faces)
                                .with("quads", quads.size())
                                .toString()
                        : String.format(
                                Locale.ROOT,
                                "Cave %d, checksum %s: %,d solid blocks of %d x %d x %d, with %,d faces in %,d quads.",
                                seed,
                                cave.id().checksumText(),
                                cave.blocks().solid(),
                                Blocks.WIDE,
                                Blocks.HIGH,
                                Blocks.LONG,
                                faces,
                                quads.size()));
    }

    /** Wavefront OBJ. Each quad has four corners of its own, which a face counts from 1. */
    private void write(String file, List<Quad> quads) {
        var text = new StringBuilder();
        int corners = 0;
        for (Quad quad : quads) {
            var face = new StringBuilder("f");
            for (int index = 0; index < 4; index++) {
                int[] cell = quad.corner(index);
                Vec3 corner = Blocks.corner(cell[0], cell[1], cell[2]);
                text.append("v " + corner.x() + " " + corner.y() + " " + corner.z() + "\n");
                face.append(' ').append(++corners);
            }
            text.append(face).append('\n');
        }
        try (var out = OutputFile.open(file, force)) {
            out.write(text.toString().getBytes(StandardCharsets.US_ASCII));
        } catch (IOException refused) {
            throw Failure.of("cannot write the mesh: " + refused.getMessage());
        }
    }
}
