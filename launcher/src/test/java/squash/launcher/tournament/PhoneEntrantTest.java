package squash.launcher.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import squash.launcher.results.MatchKeeper;
import squash.launcher.results.ResultsFile;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.Sockets;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.TournamentNode;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Address;
import squash.phone.guests.ToPage;
import squash.sim.bot.BotStyle;
import squash.sim.court.Colour;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Setup;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Order;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** Two phones and a house bot, in an organiser's process that runs in virtual time. */
class PhoneEntrantTest {
    private static final int EVE = 100;
    private static final int FAY = 101;
    private static final Intent HASTY =
            new Intent(new Vec3(0, 0, -1), Shot.DRIVE, Aim.STRAIGHT, false, Wishes.READY, LetRequest.NO);
    private static final TournamentSetup TERMS = new TournamentSetup(
            "cup",
            TournamentSetup.Format.ROUND_ROBIN,
            TournamentSetup.UNTIL_TOLD,
            1,
            1,
            1,
            BotStyle.ALL_ROUNDER,
            0,
            Setup.Bounce.LIVELY,
            false,
            false);

    private final Deque<Datagram> sent = new ArrayDeque<>();
    private Path path;
    private ResultsFile file;
    private MatchKeeper keeper;
    private TournamentPhoneSeats phones;
    private TournamentNode node;
    private TournamentProgress progress;
    private double now;

    @BeforeEach
    void enter(@TempDir Path folder) {
        path = folder.resolve("results.csv");
        file = new ResultsFile(path);
        keeper = new MatchKeeper(() -> file, Assertions::fail);
        phones = new TournamentPhoneSeats(keeper, task -> task.accept(node), () -> now);
        var plan = new Plan(null, List.of(), Plan.Wanted.ANY, null, 1);
        node = new TournamentNode(
                plan,
                new SigningKey(Primitives.REAL, () -> Arrays.copyOf(new byte[] {1}, Primitives.KEY_BYTES)),
                "cup",
                Tournament.open(TERMS, 1),
                new SplittableRandom(1),
                new Loopback(),
                event -> {
                    progress = event instanceof TournamentProgress next ? next : progress;
                    assertThat(event).isNotInstanceOf(Event.Bug.class);
                    phones.hear(event);
                });
        node.stayAfterTheEnd();

        phones.seat(EVE, "evr", Colour.RED);
        phones.seat(FAY, "fay", Colour.BLUE);
        until(() -> progress != null && progress.seats().size() == 2);
    }

    @Test
    void whoeverWaitsIsToldWhoIsNextAndKnocksUpUntilTheirOwnMatch() {
        assertThat(newsOf(EVE).standings()).map(ToPage.Standing::name).containsExactlyInAnyOrder("Bot 1", "evr", "fay");
        phones.knockUp(EVE, true);
        phones.knockUp(FAY, true);
        until(() -> courtOf(EVE).filter(court -> !court.rallies().isEmpty()).isPresent());
        Vec3 stood = positionOf(EVE);
        phones.intend(
                EVE, new Intent(new Vec3(1, 0, 0), null, Aim.STRAIGHT, false, Intent.IDLE.wishes(), LetRequest.NO));
        until(() -> positionOf(EVE).x() > stood.x() + 0.5);

        order(new Order.Begin());
        until(() -> !progress.upNext().isEmpty());
        Fixture first = progress.upNext().get(0);
        int called = first.has("evr") ? EVE : FAY;
        int idle = first.has("evr") ? FAY : EVE;
        until(() -> isAtAMatch(called));

        assertThat(first.has("Bot 1")).isTrue();
        assertThat(newsOf(idle).room()).containsExactly("Next: " + first.first() + " and " + first.second());
        assertThat(courtOf(idle))
                .hasValueSatisfying(court -> assertThat(court.players()).hasSize(1));
        phones.knockUp(idle, false);
        double askedAt = now;
        until(() -> courtOf(idle).isEmpty());
        assertThat(now - askedAt).isLessThan(0.25);
    }

    @Test
    void tappingKnockUpAgainAndAgainDoesNotHoldTheCourtBack() {
        until(() -> {
            phones.knockUp(EVE, true);
            return courtOf(EVE).isPresent();
        });

        assertThat(courtOf(EVE).orElseThrow().players()).hasSize(1);
    }

    @Test
    void aNameThatIsMendedShowsOnTheOpenCourtAndHasTheResults() throws IOException {
        order(new Order.Begin());
        phones.intend(FAY, HASTY);
        until(() -> isAtAMatch(EVE) && courtOf(EVE).orElseThrow().players().size() == 2);

        order(new Order.Rename("evr", "eve"));
        until(() -> courtOf(EVE).orElseThrow().players().stream()
                .anyMatch(player -> player.name().equals("eve")));
        assertThat(courtOf(EVE).orElseThrow().courtName()).contains("eve");
        phones.intend(EVE, HASTY);
        until(() -> progress.tournament().isOver());
        keeper.close();

        assertThat(file.records(Assertions::fail))
                .map(row -> row.player() + " " + row.opponent() + " " + row.won() + "-" + row.lost())
                .containsExactlyInAnyOrder(
                        rowOf("eve", "fay"), rowOf("fay", "eve"), rowOf("eve", "Bot 1"), rowOf("fay", "Bot 1"));
        assertThat(courtOf(EVE)).isEmpty();
        assertThat(newsOf(EVE).standings()).hasSize(3);
        assertThat(newsOf(EVE).result().words()).matches("You beat .+|.+ beat you");
        assertThat(newsOf(EVE).betweenMatches()).isFalse();
    }

    @Test
    void aMatchThatIsUndoneLeavesTheResults() throws IOException {
        order(new Order.Begin());
        until(() -> progress.tournament().started());
        Fixture first = progress.draw().due().get(0);
        int seat = first.has("evr") ? EVE : FAY;
        phones.intend(seat, HASTY);
        until(() -> !progress.draw().decided().isEmpty());

        order(new Order.Undo(first.first(), first.number()));
        until(() -> progress.draw().decided().isEmpty());
        keeper.close();

        assertThat(path).content().contains("Bot");
        assertThat(file.records(Assertions::fail)).isEmpty();
    }

    private String rowOf(String player, String opponent) {
        boolean won = progress.draw().decided().stream()
                .anyMatch(match -> match.has(opponent) && match.winner().equals(player));
        return player + " " + opponent.replace("Bot 1", "Bot") + (won ? " 1-0" : " 0-1");
    }

    private ToPage.DrawNews newsOf(int seat) {
        return phones.placeOf(seat).news();
    }

    private Optional<Snapshot> courtOf(int seat) {
        return phones.screenOf(seat).state() instanceof Snapshot court ? Optional.of(court) : Optional.empty();
    }

    private boolean isAtAMatch(int seat) {
        return courtOf(seat).filter(court -> court.rules().setup().tournament()).isPresent();
    }

    private Vec3 positionOf(int seat) {
        return courtOf(seat)
                .orElseThrow()
                .players()
                .get(0)
                .positionAt(phones.screenOf(seat).timeAt(now));
    }

    private void order(Order order) {
        var outcomes = new ArrayList<Optional<String>>();
        node.order(order, outcomes::add);
        until(() -> !outcomes.isEmpty());
        assertThat(outcomes).containsExactly(Optional.empty());
    }

    private void until(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            assertThat(now).isLessThan(600);
            now = Math.max(now + 1e-3, node.deadline());
            node.wake(now);
            while (!sent.isEmpty()) {
                node.hear(sent.remove(), now);
            }
        }
    }

    /** The courts of one process answer each other by its own port. */
    private final class Loopback implements Sockets {
        @Override
        public void unicast(Address to, byte[] datagram) {
            sent.add(new Datagram(datagram, to, true));
        }

        @Override
        public int ownPort() {
            return 9001;
        }
    }
}
