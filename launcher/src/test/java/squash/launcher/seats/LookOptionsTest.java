package squash.launcher.seats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import squash.net.protocol.Plan;
import squash.net.wire.message.Part;
import squash.sim.court.Look;
import squash.sim.player.Racket;

/** The options that choose a look. */
final class LookOptionsTest {
    private static final Plan.Guest NORTH =
            new Plan.Guest(Part.PERSON, "north", null, Racket.REAL_CM, 1, Plan.Updates.CHANGE);

    @Test
    void eachIsForTheNextSeatAndChangesOnlyWhatItNames() {
        LookOptions options = parse("--look=bun", "--look=slim,red", "--hand=LEFT");
        Look kept = Look.of("north").with("headband,beard");

        assertThat(options.dress(0, NORTH, kept).look()).isEqualTo(kept.with("bun,left-handed"));
        assertThat(options.dress(1, NORTH, kept).look()).isEqualTo(kept.with("slim,red,no-beard"));
        assertThat(options.dress(2, NORTH, kept).look()).isEqualTo(kept);
    }

    @Test
    void aLookThatFollowsFromTheNameIsNotSent() {
        assertThat(parse("--hand=RIGHT").dress(NORTH).look()).isNull();
    }

    private static LookOptions parse(String... args) {
        return CommandLine.populateCommand(new LookOptions(), args);
    }
}
