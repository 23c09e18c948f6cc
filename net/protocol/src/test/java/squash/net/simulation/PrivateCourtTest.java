package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import squash.net.protocol.CheapPrimitives;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.CourtListing;
import squash.net.protocol.Event;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.message.Announce;
import squash.net.wire.message.Join;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Query;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.tournament.TournamentSetup;

/** Courts with a passphrase. */
final class PrivateCourtTest {
    private static final String OURS = "café noir";
    private static final String OTHER = "tea";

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
                Plans.sealed(Plans.bot("ann"), " " + Normalizer.normalize("café noir", Normalizer.Form.NFD) + "\n"));
        lan.run(6);

        assertThat(ann.all(CourtEvent.Struck.class)).isNotEmpty();
        assertThat(sent)
                .allMatch(one -> one.packet().message() instanceof Query
                        || one.packet().header().sealed());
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

        for (CourtKey seal :
                Arrays.asList(null, CheapPrimitives.passphrase(OTHER).forANewCourt())) {
            var header = new Header(
                    terrain.ready().court(),
                    ann.id(),
                    1_000_000,
                    terrain.screenUpdate().time(),
                    seal != null,
                    false);
            lan.inject(
                    codec.encode(
                            new Packet(header, new Leave(Id.NOBODY)), ann.account.key(), /* showsKey= */ true, seal),
                    JunkSender.ADDRESS);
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

    @Test
    void noNameIsOnTheWireNoNonceRepeatsAndEachCourtHasItsOwnSalt() {
        lan.primitives = Primitives.REAL;
        List<SimulatedLan.Sent> sent = lan.capture();
        host();
        lan.join("ann", Plans.sealed(Plans.bot("Anna Blume"), OURS));
        lan.join("second", Plans.sealed(Plans.terrain(Plans.ARCADE), OURS));
        lan.run(2);

        List<byte[]> sealed = sent.stream()
                .filter(one -> !(one.packet().message() instanceof Query))
                .map(SimulatedLan.Sent::bytes)
                .distinct()
                .toList();
        assertThat(sent).anyMatch(one -> one.packet().message().toString().contains("Anna Blume"));
        assertThat(sealed).noneMatch(bytes -> new String(bytes, StandardCharsets.ISO_8859_1).contains("Blume"));
        assertThat(sealed.stream()
                        .map(bytes -> ByteBuffer.wrap(bytes).getLong(bytes.length - Codec.CHECKSUM_BYTES - Long.BYTES)))
                .doesNotHaveDuplicates();
        assertThat(sealed.stream().map(bytes -> Codec.envelopeOf(bytes).salt()).distinct())
                .hasSize(2);
    }

    @Test
    void withoutThePassphraseAListShowsHowManyPlayAndNotWho() {
        host();
        lan.join("ann", Plans.sealed(Plans.bot("ann"), OURS));
        var listed = new ArrayList<CourtListing>();
        lan.start(
                "list",
                (station, ids) -> new LobbyWatcher(null, null, ids, station, event -> {
                    if (event instanceof Event.Lobby lobby) {
                        listed.addAll(lobby.courts());
                    }
                }));
        lan.run(1);

        assertThat(listed)
                .isNotEmpty()
                .allMatch(court -> court.locked()
                        && court.name().equals("court")
                        && court.cover().players() == 1
                        && court.announce().isEmpty());
    }

    @Test
    void aBoardShowsAPrivateTournamentOnlyWithThePassphraseAndNobodyStretchesItTwice() {
        var stretches = new ArrayList<String>();
        lan.primitives = CheapPrimitives.telling(() -> stretches.add("once"));
        var club = new Club(lan);
        Club.Attendee outside = club.board();
        club.passphrase = OURS;
        club.organise(Club.terms(TournamentSetup.Format.KNOCKOUT, 4, 1), 2);
        Club.Attendee inside = club.board();
        club.withEntrants("ann", "bob");
        lan.run(3);

        assertThat(outside.overview.progress()).isNull();
        assertThat(outside.overview.locked())
                .extracting(cover -> cover.name() + cover.entrants())
                .containsExactly("cup4");
        assertThat(outside.overview.courts())
                .isNotEmpty()
                .allMatch(court -> court.locked() && court.players().isEmpty() && court.hidden() == 2);
        assertThat(outside.overview.toString()).doesNotContain("ann", "bob");
        assertThat(inside.overview.courts())
                .isNotEmpty()
                .allMatch(court -> court.players().size() == 2);
        lan.runUntil("there is a champion", 300, inside::knowsTheEnd);
        assertThat(stretches).hasSize(4);
    }

    @Test
    void twoWhoPressPlayWithOnePassphraseEndUpTogether() {
        Station ann = lan.start("ann", Plans.sealed(Plans.play("ann", Plans.MATCH), OURS));
        Station bob = lan.start("bob", Plans.sealed(Plans.play("bob", Plans.MATCH), OURS));
        lan.run(4);

        assertThat(lan.count(Counter.COURT_YIELDED)).isOne();
        assertThat(ann.ready().court()).isEqualTo(bob.ready().court());
    }

    @Test
    void aStrangerWhoNamesSaltAfterSaltKeepsNobodyBusyOrOut() {
        var stretches = new ArrayList<String>();
        lan.primitives = CheapPrimitives.telling(() -> stretches.add("once"));
        Station terrain = host();
        Passphrase guess = CheapPrimitives.passphrase("a guess");
        var lure = new Announce("court", 0, Plans.ARCADE, List.of(), List.of(), Id.NOBODY, 0, 0, null);
        lan.every(
                0.001,
                () -> lan.inject(
                        new Codec()
                                .encode(
                                        new Packet(
                                                new Header(new Id(1), new Id(2), 0, CourtTime.ZERO, true, false), lure),
                                        Account.ofAStranger().key(),
                                        /* showsKey= */ true,
                                        guess.forANewCourt()),
                        JunkSender.ADDRESS));

        Station ann = lan.delaying(0.05, 0).join("ann", Plans.sealed(Plans.bot("ann"), OURS));

        assertThat(ann.ready().court()).isEqualTo(terrain.ready().court());
        assertThat(stretches).hasSizeBetween(3, 5);
    }
}
