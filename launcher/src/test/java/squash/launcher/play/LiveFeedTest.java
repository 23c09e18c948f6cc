package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.console.Credentials;
import squash.launcher.invite.CourtPhoneSeats;
import squash.launcher.results.MatchKeeper;
import squash.launcher.results.ResultsFile;
import squash.launcher.system.Lifetime;
import squash.net.protocol.Sockets;
import squash.net.protocol.node.Node;
import squash.sim.bot.Progress;
import squash.sim.court.Colour;
import squash.sim.game.LocalPlayer;
import squash.sim.game.Snapshot;

/** A window's feed from a real node, in virtual time. */
final class LiveFeedTest {
    private static final int PHONE = 100;

    @Test
    void aPhoneIsAGuestAtTheWindowAndNeverItsOwnPlayer(@TempDir Path folder) {
        try (var matches = new MatchKeeper(() -> new ResultsFile(folder.resolve("results.csv")), Assertions::fail)) {
            var feed = new LiveFeed(new Lifetime(), matches);
            var node = new Node(
                    LadderCourt.plan(CourtPhoneSeats.guest("north", Colour.RED), Progress.NONE, 1),
                    Credentials.fresh(),
                    new SplittableRandom(1),
                    Sockets.NOWHERE,
                    event -> {});
            node.showTo(feed::show);
            node.seat(PHONE, CourtPhoneSeats.guest("south", Colour.BLUE));
            for (double now = 0; now < 10; now = Math.min(10, node.deadline())) {
                node.wake(now);
            }

            assertThat(((Snapshot) feed.state()).locals())
                    .map(LocalPlayer::seat)
                    .containsExactly(0);
            assertThat(feed.guests()).map(LocalPlayer::seat).containsExactly(PHONE);
        }
    }
}
