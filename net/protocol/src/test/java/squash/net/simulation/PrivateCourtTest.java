package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.Seal;
import squash.net.wire.message.Join;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Query;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;

/** Courts with a passphrase. */
final class PrivateCourtTest {
    private static final Seal OURS = Seal.of("café noir");
    private static final Seal OTHER = Seal.of("tea");

    private final SimulatedLan lan = SimulatedLan.seeded(1);

    private Station host() {
        return lan.join("terrain", Plans.sealed(Plans.terrain(Plans.ARCADE, 0, 1), OURS));
    }

    @Test
    void thePassphraseLetsYouInHoweverItsAccentWasTyped() {
        List<SimulatedLan.Sent> sent = lan.capture();
        host();

        Station ann = lan.join(
                "ann",
                Plans.sealed(
                        Plans.bot("ann"),
                        Seal.of(" " + Normalizer.normalize("café noir", Normalizer.Form.NFD) + "\n")));
        lan.run(6);

        assertThat(ann.all(CourtEvent.Struck.class)).isNotEmpty();
        assertThat(sent).allMatch(one -> one.packet().message() instanceof Query || OURS.isOn(one.bytes()));
    }

    @Test
    void aWrongPassphraseIsToldSo() {
        host();

        Station eve = lan.start("eve", Plans.sealed(Plans.bot("eve"), OTHER));
        lan.run(2);

        assertThat(eve.failure).startsWith("wrong passphrase for the court \"court\"");
        assertThat(lan.station("terrain").court().players()).isEmpty();
    }

    @Test
    void withoutOneYouAreToldThatItIsPrivateAndPlayHostsItsOwn() {
        Station terrain = host();

        Station named = lan.start("named", Plans.byAddress(Plans.bot("named"), terrain, null));
        Station play = lan.start("play", Plans.play("play", Plans.MATCH));
        lan.run(3);

        assertThat(named.failure).contains("is private", "--passphrase");
        assertThat(play.ready().court()).isNotEqualTo(terrain.ready().court());
    }

    @Test
    void aDatagramWithoutTheSealChangesNothing() {
        Station terrain = host();
        Station ann = lan.join("ann", Plans.sealed(Plans.bot("ann"), OURS));
        var codec = new Codec();

        for (Seal seal : Arrays.asList(null, OTHER)) {
            var header = new Header(
                    terrain.ready().court(),
                    ann.id(),
                    1_000_000,
                    terrain.screenUpdate().time(),
                    seal != null,
                    false);
            lan.inject(codec.encode(new Packet(header, new Leave(Id.NOBODY)), seal), JunkSender.ADDRESS);
        }
        lan.run(5);

        assertThat(terrain.all(CourtEvent.Left.class)).isEmpty();
        assertThat(terrain.count(Counter.WRONG_SEAL)).isPositive();
    }

    @Test
    void aReplayedJoinDoesNotBringAPlayerBackEvenToAnHeirWhoNeverSawIt() {
        host();
        List<SimulatedLan.Sent> sent = lan.capture();
        Station ann = lan.join("ann", Plans.sealed(Plans.bot("ann"), OURS));
        lan.quit("ann");
        List<byte[]> joins = sent.stream()
                .filter(one -> one.by() == ann && one.packet().message() instanceof Join)
                .map(SimulatedLan.Sent::bytes)
                .toList();
        joins.forEach(bytes -> lan.inject(bytes, JunkSender.ADDRESS));
        Station bob = lan.join("bob", Plans.sealed(Plans.bot("bob"), OURS));
        lan.quit("terrain");
        lan.run(6);

        joins.forEach(bytes -> lan.inject(bytes, JunkSender.ADDRESS));
        lan.run(1);

        assertThat(bob.court().players()).extracting(PlayerSnapshot::name).containsExactly("bob");
        assertThat(bob.count(Counter.REPLAYED)).isPositive();
    }

    @Test
    void anEarlierGameCannotBePlayedBackToANewcomer() {
        List<SimulatedLan.Sent> sent = lan.capture();
        host();
        lan.join("ann", Plans.sealed(Plans.bot("ann"), OURS));
        lan.run(4);
        lan.crash("terrain");
        lan.crash("ann");

        Station watcher = lan.start("watcher", Plans.sealed(Plans.watcher(), OURS));
        for (SimulatedLan.Sent one : List.copyOf(sent)) {
            lan.inject(one.bytes(), one.by().address);
            lan.run(0.03);
        }

        assertThat(watcher.events).isEmpty();
        assertThat(watcher.failure).isNull();
    }
}
