package squash.launcher.gui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import squash.launcher.console.Credentials;
import squash.launcher.console.Json;
import squash.launcher.console.Reporter;
import squash.launcher.console.Terminal;
import squash.net.protocol.Datagram;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.Program;
import squash.net.protocol.Sockets;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.protocol.node.Node;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.message.Address;
import squash.net.wire.message.Part;
import squash.sim.court.Id;
import squash.sim.player.Racket;
import squash.sim.rules.Setup;

/** What the launcher makes of a real court's packets and events, in virtual time. */
class VirtualCourtTest implements Sockets {
    private static final Address FROM = new Address(0x0A000001, 4000);
    private static final Consumer<Event> NOBODY = event -> {};

    private final SplittableRandom ids = new SplittableRandom(1);
    private final List<byte[]> wire = new ArrayList<>();
    private final List<Program> programs = new ArrayList<>();
    private final Courts courts = new Courts();
    private final Keyring keyring = new Keyring();
    private double now;

    @Test
    void aPassphraseIsTriedOnTheCourtsOwnSeal() {
        host(11, 0, Credentials.passphrase("sesame"), NOBODY);
        look();
        runUntil(() -> !courts.all().isEmpty());
        Id court = courts.all().get(0).court();

        keyring.add("barley");
        assertThat(keyring.find(court)).isEmpty();
        keyring.add("sesame");
        assertThat(keyring.find(court)).contains("sesame");
        assertThat(keyring.opens(new Id(7), "sesame")).isFalse();
    }

    @Test
    void aPrivateCourtsPlayersAreNamedOnceItsPassphraseIsGiven() {
        host(11, 2, Credentials.passphrase("sesame"), NOBODY);
        look();
        runUntil(() -> courts.all().stream().anyMatch(court -> court.cover().players() == 2));
        var lobby = new Event.Lobby(courts.all(), List.of(), List.of());
        Id court = courts.all().get(0).court();

        keyring.opens(court, "barley");
        assertThat(keyring.reveal(lobby).courts().get(0).players()).isEmpty();
        keyring.opens(court, "sesame");
        assertThat(keyring.reveal(lobby).courts().get(0).players()).hasSize(2);
    }

    @Test
    void theLineIsListedInItsOrderAsItMoves() {
        host(1, 0, null, NOBODY);
        look();
        for (String name : List.of("ann", "bob", "cat", "dan")) {
            var guest = new Plan.Guest(Part.BOT, name, null, Racket.REAL_CM, 1, Plan.Updates.CHANGE);
            programs.add(new Node(
                    new Plan(null, Stream.ofNullable(guest).toList(), Plan.Wanted.ANY, null, 1),
                    Credentials.fresh(),
                    ids,
                    this,
                    NOBODY));
            runUntil(() -> courts.all().stream()
                    .flatMap(court -> court.players().stream())
                    .anyMatch(player -> player.name().equals(name)));
        }
        runUntil(() -> offCourt().equals("Waiting: cat, then dan"));
        runUntil(() -> offCourt().matches("Waiting: dan, then (ann|bob)"));
    }

    @Test
    void theOutcomeIsTheScoreUntilTheMatchIsWon() {
        var out = new ByteArrayOutputStream();
        var terminal = new Terminal(out, OutputStream.nullOutputStream());
        terminal.printForTheLauncher();
        host(2, 2, null, new Reporter(terminal, false, 0));
        var outcome = new GameSummary();
        var summaries = new ArrayList<String>();
        runUntil(() -> {
            summaries.add(outcome.summary());
            out.toString(StandardCharsets.UTF_8)
                    .lines()
                    .forEach(line -> outcome.hear(Json.parse(line).orElseThrow()));
            out.reset();
            return outcome.summary().contains("won");
        });
        assertThat(summaries.stream().distinct().limit(2))
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo("It ended with no result."),
                        second -> assertThat(second).matches("Unfinished at \\w+ bot 1, \\w+ bot 0\\."));
        assertThat(outcome.summary()).matches("(\\w+ bot) won\\. Games: \\1 1, \\w+ bot 0");
    }

    private String offCourt() {
        return new Lineup(courts.all().get(0).announce().orElseThrow()).offCourt();
    }

    private void host(int points, int bots, Passphrase passphrase, Consumer<Event> observer) {
        var court = new Plan.Host("hall", Setup.match(points, 1, Setup.Bounce.LIVELY), bots, 1, 1, false);
        programs.add(new Node(
                new Plan(court, List.of(), Plan.Wanted.ANY, passphrase, 1), Credentials.fresh(), ids, this, observer));
    }

    private void look() {
        programs.add(new LobbyWatcher(null, Credentials.ofAListener(), ids, this, event -> {
            keyring.follow(event);
            if (event instanceof Event.Lobby lobby) {
                courts.update(lobby.courts());
            }
        }));
    }

    private void runUntil(BooleanSupplier done) {
        for (double limit = now + 600; !done.getAsBoolean(); now += 0.02) {
            assertThat(now).as("virtual seconds").isLessThan(limit);
            List<byte[]> arrived = List.copyOf(wire);
            wire.clear();
            for (Program program : programs) {
                arrived.forEach(bytes -> program.hear(new Datagram(bytes, FROM, false), now));
                program.wake(now);
            }
        }
    }

    @Override
    public void multicast(int group, byte[] datagram) {
        wire.add(datagram);
    }
}
