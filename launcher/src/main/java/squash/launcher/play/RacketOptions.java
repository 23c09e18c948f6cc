package squash.launcher.play;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import squash.launcher.console.Range;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.player.Racket;

/** The options of a command that runs a player. */
final class RacketOptions {
    @Option(
            names = "--racket",
            paramLabel = "CM",
            order = 15,
            description = "The racket's size in arcade, 20 to 120 (68). Bigger is slower.")
    private int racketCm = Racket.REAL_CM;

    @Option(
            names = "--updates",
            paramLabel = "change|periodic",
            order = 16,
            description = "How movement is published (change).")
    private Plan.Updates updates = Plan.Updates.CHANGE;

    Plan.Guest guest(Part part, String name, @Nullable Colour colour, int skill) {
        return new Plan.Guest(part, name, colour, Range.RACKET.check(racketCm), skill, updates);
    }
}
