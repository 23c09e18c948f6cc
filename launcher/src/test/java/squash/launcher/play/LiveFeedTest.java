package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.console.Credentials;
import squash.launcher.console.Defaults;
import squash.launcher.results.MatchKeeper;
import squash.launcher.results.ResultsFile;
import squash.launcher.system.Lifetime;
import squash.net.protocol.Plan;
import squash.net.protocol.Sockets;
import squash.net.protocol.node.Node;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Snapshot;
import squash.sim.rules.Setup;

/** A window's feed from a real node, in virtual time. */
final class LiveFeedTest {
    private static final int PHONE = 100;

    @Test
    void aPhoneIsAGuestAtTheWindowAndNeverItsOwnPlayer(@TempDir Path folder) {
        try (var matches = new MatchKeeper(() -> new ResultsFile(folder.resolve("results.csv")), Assertions::fail)) {
            var feed = new LiveFeed(new Lifetime(), matches);
            var node = new Node(
                    new Plan(
                            new Plan.Host("court", Setup.match(11, 2, Setup.Bounce.LIVELY), 0, 1, 1, false),
                            List.of(),
                            Plan.Wanted.ANY,
                            null,
                            1),
                    Credentials.fresh(),
                    new SplittableRandom(1),
                    Sockets.NOWHERE,
                    event -> {});
            node.showTo(feed::show);
            node.seat(PHONE, Defaults.guest(Part.PERSON, "south", Colour.BLUE));
            for (double now = 0; now < 10; now = Math.min(10, node.deadline())) {
                node.wake(now);
            }

            assertThat(((Snapshot) feed.state()).locals()).isEmpty();
            assertThat(feed.guests()).map(LocalPlayer::seat).containsExactly(PHONE);
        }
    }
}
