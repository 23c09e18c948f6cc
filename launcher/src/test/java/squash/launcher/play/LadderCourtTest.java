package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.console.Credentials;
import squash.launcher.results.MatchKeeper;
import squash.launcher.results.OpponentRecord;
import squash.launcher.results.ResultsFile;
import squash.launcher.results.StoredProgress;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.Sockets;
import squash.net.protocol.node.Node;
import squash.net.wire.message.Part;
import squash.sim.bot.Bot;
import squash.sim.bot.BotStyle;
import squash.sim.bot.Progress;
import squash.sim.bot.Rival;
import squash.sim.court.Vec3;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Racket;
import squash.sim.player.Wishes;
import squash.sim.rules.Seat;
import squash.view.feed.SoloControls;

/** The ladder on a real node, in virtual time, with a results file. */
final class LadderCourtTest {
    private static final Plan.Guest NORTH =
            new Plan.Guest(Part.PERSON, "north", null, Racket.REAL_CM, 1, Plan.Updates.CHANGE);
    private static final Bot SERVES_ONLY =
            (court, now) -> new Intent(Vec3.ZERO, null, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO);

    private final Bot champion =
            Bot.of(Rival.FUMBLES.setup(), Bot.MAX_SKILL, BotStyle.ALL_ROUNDER, new SplittableRandom(1));
    private final List<String> complaints = new ArrayList<>();
    private ResultsFile file;
    private MatchKeeper matches;
    private Node node;
    private LadderCourt ladder;
    private ScreenUpdate screen = ScreenUpdate.waiting("", 0);
    private double now;

    @BeforeEach
    void findAFolder(@TempDir Path folder) {
        file = new ResultsFile(folder.resolve("results.csv"));
    }

    @Test
    void aWinOpensTheNextRivalAndIsKeptForThatNameAlone() {
        begin(Progress.NONE);
        playUntil(champion, () -> matches.last().isPresent());
        assertThat(ladder.variants()).map(SoloControls.Variant::name).containsExactly("Fumbles", "Moonball");
        play(champion, 2);

        ladder.start(1);
        play(champion, 2);

        assertThat(court().courtName()).isEqualTo("Ladder, rival 2 of 12");
        assertThat(court().players()).map(PlayerSnapshot::name).containsExactly("north", "Moonball");
        assertThat(court().players().get(1).look()).isEqualTo(Rival.MOONBALL.look());
        List<OpponentRecord> stored = leave();
        assertThat(stored).containsExactly(new OpponentRecord("north", "Fumbles", 1, 1, 0));
        assertThat(StoredProgress.of("North", stored).next()).isEqualTo(Rival.MOONBALL);
        assertThat(StoredProgress.of("south", stored)).isEqualTo(Progress.NONE);
    }

    @Test
    void aLossOpensNothing() {
        begin(new Progress(3));
        playUntil(SERVES_ONLY, () -> matches.last().isPresent());
        play(SERVES_ONLY, 2);

        assertThat(ladder.ladder()).contains(new Progress(3));
        assertThat(leave()).containsExactly(new OpponentRecord("north", "Mallet", Rival.MALLET.level(), 0, 1));
    }

    @Test
    void aMatchThatIsLeftIsNeverWon() {
        begin(new Progress(1));
        playUntil(champion, this::isThreePointsIn);
        ladder.start(0);
        play(champion, 2);
        playUntil(champion, this::isThreePointsIn);

        assertThat(leave()).allMatch(record -> record.won() == 0);
        assertThat(ladder.ladder()).contains(new Progress(1));
    }

    @Test
    void aFriendWithARivalsNameIsNoRival() {
        assertThat(StoredProgress.of("north", List.of(new OpponentRecord("north", "Landlord", 0, 1, 0))))
                .isEqualTo(Progress.NONE);
    }

    @Test
    void resultsThatCannotBeReadAreNamedAndLeftAlone() throws IOException {
        Files.writeString(file.path(), "my shopping list");

        assertThat(StoredProgress.read(file, complaints::add)).isEmpty();

        assertThat(complaints).singleElement().asString().contains("results.csv", "starts from its first rival");
        assertThat(file.path()).hasContent("my shopping list");
    }

    private void begin(Progress progress) {
        matches = new MatchKeeper(() -> file, complaints::add);
        node = new Node(
                LadderCourt.plan(NORTH, progress, 1),
                Credentials.fresh(),
                new SplittableRandom(1),
                Sockets.NOWHERE,
                matches.observer());
        node.showTo(update -> screen = update);
        ladder = new LadderCourt(progress, task -> task.accept(node), () -> now, frozen -> {}, matches::last);
    }

    private List<OpponentRecord> leave() {
        node.quit(now);
        matches.close();
        List<OpponentRecord> stored = StoredProgress.read(file, complaints::add);
        assertThat(complaints).isEmpty();
        return stored;
    }

    private Snapshot court() {
        return (Snapshot) screen.state();
    }

    private boolean isThreePointsIn() {
        return screen.state() instanceof Snapshot court
                && court.board().seats().stream().mapToInt(Seat::points).sum() >= 3;
    }

    private void play(Bot hands, double seconds) {
        double end = now + seconds;
        playUntil(hands, () -> now >= end);
    }

    private void playUntil(Bot hands, BooleanSupplier done) {
        for (double limit = now + 900; !done.getAsBoolean(); ) {
            assertThat(now).as("virtual seconds").isLessThan(limit);
            if (screen.state() instanceof Snapshot court
                    && court.seenFrom(seat -> seat == 0).firstLocal().isPresent()) {
                node.intend(0, hands.think(court.seenFrom(seat -> seat == 0), screen.timeAt(now)));
            }
            for (double next = now + Bot.THINK_SECONDS; now < next; now = Math.min(next, node.deadline())) {
                node.wake(now);
            }
        }
    }
}
