package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.net.protocol.CheapPrimitives;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.message.Announce;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Join;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Part;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.player.BodyLanguage;

/** Promise 9, on a court. */
final class OwnVoiceTest {
    private final SimulatedLan lan = SimulatedLan.seeded(1);

    /** Through a take-over and an adoption, which are when a process is readiest to believe another. */
    @ParameterizedTest
    @CsvSource({"bystander,", "bob,", "bob, sesame"})
    void noForgeryChangesWhatAnyoneIsTold(String forger, String passphrase) {
        List<Object> calm = storyOf(SimulatedLan.seeded(1), passphrase);
        var impostor = new Impostor(lan, forger, passphrase);
        var ownVoice = new OwnVoice(lan);
        lan.every(0.1, () -> {
            impostor.replay();
            ownVoice.check();
            impostor.forge();
        });

        assertThat(storyOf(lan, passphrase)).hasSizeGreaterThan(20).isEqualTo(calm);
        assertThat(lan.count(Counter.FORGED)).isGreaterThan(1000);
    }

    @Test
    void theRealAlgorithmsRefuseTheSame() {
        lan.primitives = Primitives.REAL;
        var impostor = new Impostor(lan, "bob", null);
        var ownVoice = new OwnVoice(lan);
        lan.withGame(Plans.ARCADE, "ann", "bob").run(1);

        IntStream.range(0, 3).forEach(turn -> impostor.forge());
        lan.run(1);

        assertThat(ownVoice.check()).isEqualTo(4);
        assertThat(lan.stations)
                .allMatch(station -> station.all(CourtEvent.Left.class).isEmpty());
        assertThat(lan.station("ann").count(Counter.FORGED)).isPositive();
    }

    @Test
    void aStrikeThatWasGivenNoticeOfIsBelievedWithoutACheckOfItsSignature() {
        var checked = new HashSet<ByteBuffer>();
        lan.primitives = CheapPrimitives.showingWhatIsVerified(message -> checked.add(headerOf(message)));
        List<SimulatedLan.Sent> sent = lan.withGame(Plans.ARCADE, "ann").capture();
        lan.run(30);

        List<SimulatedLan.Sent> anns =
                sent.stream().filter(one -> one.by() == lan.station("ann")).toList();
        List<SimulatedLan.Sent> strikes = IntStream.range(1, anns.size())
                .filter(at -> anns.get(at - 1).packet().message() instanceof PlayerReport.Notice)
                .mapToObj(anns::get)
                .filter(one -> one.packet().message() instanceof PlayerReport report
                        && !report.strikes().isEmpty())
                .toList();
        assertThat(strikes).hasSizeGreaterThan(10).noneMatch(one -> checked.contains(headerOf(one.bytes())));
        assertThat(anns)
                .filteredOn(one -> one.packet().message() instanceof PlayerReport.Notice)
                .allMatch(one -> checked.contains(headerOf(one.bytes())));
        assertThat(lan.count(Counter.FORGED)).isZero();
    }

    private static ByteBuffer headerOf(byte[] datagram) {
        return ByteBuffer.wrap(datagram, 0, Codec.HEADER_BYTES);
    }

    @Test
    void aGoodbyeThatIsSentAgainUnderAnotherIdThrowsNobodyOut() {
        List<SimulatedLan.Sent> sent = lan.capture();
        lan.withGame(Plans.ARCADE, "ann", "bob").quit("bob");
        byte[] goodbye = sent.get(sent.size() - 1).bytes();

        for (Station victim : lan.running()) {
            lan.inject(
                    Codec.withChecksum(ByteBuffer.wrap(goodbye.clone())
                            .putInt(Header.SENDER_AT, victim.id().value())
                            .putInt(Header.SEQUENCE_AT, 1000)
                            .array()),
                    JunkSender.ADDRESS);
        }
        lan.run(5);

        assertThat(sent.stream().filter(one -> one.bytes() == goodbye))
                .allMatch(one -> one.packet().message() instanceof Leave);
        assertThat(lan.station("ann").all(CourtEvent.Left.class))
                .extracting(CourtEvent.Left::id)
                .containsExactly(lan.station("bob").id());
        assertThat(lan.station("terrain").isTerrain).isTrue();
    }

    @Test
    void aSeatGoesBackToItsOwnAccountAndANamesakeFromElsewhereIsANewPlayer() {
        lan.withGame(Plans.ARCADE, "north").run(12);
        Id seat = lan.station("north").id();
        lan.crash("north");
        lan.run(4);
        int points = pointsOf(seat);

        Station other = lan.join("elsewhere", Plans.bot("north"));
        Station again = lan.join("north", Plans.bot("north"));
        Station watcher = lan.join("watcher", Plans.watcher());
        lan.run(1);

        assertThat(other.id()).isNotEqualTo(seat);
        assertThat(again.id()).isEqualTo(seat);
        assertThat(pointsOf(seat)).isPositive().isGreaterThanOrEqualTo(points);
        assertThat(List.of(other, again, watcher))
                .allSatisfy(station -> assertThat(namesAt(station)).containsExactly("north", "north 2"));
    }

    @Test
    void anHeirWhoNeverHeardAPlayerKeepsTheirSeatFromANamesake() {
        lan.withGame(Plans.ARCADE, "north").run(1);
        Id seat = lan.station("north").id();
        lan.crash("north");
        lan.run(4);
        lan.join("late", Plans.bot("late"));
        lan.run(1);
        lan.crash("terrain");
        lan.run(2);

        assertThat(lan.join("elsewhere", Plans.bot("north")).id()).isNotEqualTo(seat);
        assertThat(lan.join("north", Plans.bot("north")).id()).isEqualTo(seat);
    }

    @Test
    void aPlayerWhoTakesUpAnothersNameIsNumberedThoughTheyCameFirst() {
        lan.withGame(Plans.ARCADE, "eve", "Ann").run(1);

        lan.station("eve").tamper = packet -> packet.message() instanceof PlayerReport told
                ? new Packet(
                        packet.header(),
                        new PlayerReport(
                                "ann",
                                told.move(),
                                told.preparing(),
                                told.wishes(),
                                told.knows(),
                                told.strikes(),
                                null,
                                Id.NOBODY,
                                null,
                                BodyLanguage.FRESH))
                : packet;
        lan.run(1);

        assertThat(namesAt(lan.station("Ann"))).containsExactly("ann 2", "Ann");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 0", "1, 2", "2, 5"})
    void aMemberWhoClaimsTheCourtWithFalseFiguresDoesNotGetIt(int honest, double secondsSilent) {
        lan.join("host", Plans.play("host", Plans.ARCADE));
        IntStream.range(1, honest).forEach(number -> lan.join("guest " + number, Plans.person("guest " + number)));
        Station eve = lan.join("eve", Plans.person("eve"));
        lan.run(2);
        Station host = lan.station("host");
        CourtState state = host.state;

        lan.crash("eve");
        lan.run(secondsSilent);
        var rival = new Id(1);
        for (int number = 1; number <= 40; number++) {
            CourtReport lie = Impostor.rule(state, rival, 0);
            var header = new Header(
                    host.ready().court(), rival, number, host.screenUpdate().time(), false, false);
            lan.inject(
                    eve.account.write(new Packet(
                            header,
                            number % 2 == 0
                                    ? lie
                                    : new CourtReport(lie.state(), new CourtReport.Holding(state.terrain())))),
                    eve.address);
            lan.run(0.1);
        }

        assertThat(lan.count(Counter.TERRAIN_RESIGNED)).isZero();
        assertThat(lan.running()).allMatch(station -> station.state.terrain().equals(state.terrain()));
    }

    @Test
    void oneMemberCannotSetTheCourtsClock() {
        lan.withGame(Plans.ARCADE, "ann", "eve").run(1);

        lan.station("eve").tamper = packet -> {
            Header was = packet.header();
            return new Packet(
                    new Header(
                            was.court(),
                            was.sender(),
                            was.sequence(),
                            was.time().plus(100),
                            false,
                            false),
                    packet.message());
        };
        lan.run(2);

        assertThat(lan.station("terrain").screenUpdate().time().seconds()).isLessThan(lan.now() + 1);
    }

    @ParameterizedTest
    @CsvSource({"ann, bob", "bob, ann"})
    void halvesWhoseClocksHaveComeFarApartStillBecomeOne(String sleeper, String other) {
        lan.withGame(Plans.ARCADE, "ann", "bob").run(1);
        lan.crash("terrain");
        lan.crash("ball");
        lan.cutOff("bob");
        lan.run(8);
        lan.station(sleeper).suspend(20);
        lan.run(21);
        lan.start("new", Plans.person("new")).side = lan.station(sleeper).side;
        lan.run(1);

        lan.heal();
        lan.run(5);

        assertThat(lan.running()).filteredOn(station -> station.isTerrain).containsExactly(lan.station(sleeper));
        assertThat(namesAt(lan.station(other))).contains("ann", "bob", "new");
    }

    @Test
    void aHostThatHearsAllAndIsHeardByNoneIsOneCourtWithItsHeirOnceItIsHeard() {
        Station host = lan.join("host", Plans.play("host", Plans.ARCADE));
        List<Station> guests = Stream.of("ann", "bob")
                .map(name -> lan.join(name, Plans.person(name)))
                .toList();
        lan.run(2);

        guests.forEach(guest -> guest.deafTo = host);
        lan.run(3);
        guests.forEach(guest -> guest.deafTo = null);
        lan.run(3);

        assertThat(lan.running()).filteredOn(station -> station.isTerrain).hasSize(1);
        assertThat(lan.running()).allMatch(station -> station.state.terrain().equals(host.state.terrain()));
    }

    @Test
    void aHalfThatHasGrownByNewcomersJoinsThoseWhoStayed() {
        lan.withGame(Plans.ARCADE, "ann", "bob", "cat").run(2);
        lan.cutOff("cat");
        lan.run(5);
        for (String name : List.of("dan", "eve")) {
            lan.start(name, Plans.bot(name)).side = 1;
        }
        lan.run(3);

        lan.heal();
        lan.run(4);

        assertThat(lan.running()).filteredOn(station -> station.isTerrain).containsExactly(lan.station("terrain"));
        assertThat(namesAt(lan.station("eve"))).containsExactlyInAnyOrder("ann", "bob", "cat", "dan", "eve");
    }

    @Test
    void aJoinerWhoseIdIsTakenBeforeItIsHeardTakesAnother() {
        Station terrain = lan.join("terrain", Plans.terrain(Plans.ARCADE));
        var stolen = new ArrayList<Id>();
        lan.delaying(0.01, 0).tap(sent -> {
            if (sent.packet().message() instanceof Join && stolen.isEmpty()) {
                stolen.add(sent.packet().header().sender());
                lan.inject(
                        Account.ofAStranger()
                                .write(new Packet(sent.packet().header(), new Join(Part.BOT, "thief", null, 68))),
                        JunkSender.ADDRESS);
            }
        });

        Station ann = lan.join("ann", Plans.bot("ann"));
        lan.run(5);

        assertThat(ann.id()).isNotIn(stolen);
        assertThat(terrain.court().players())
                .filteredOn(player -> !player.away())
                .extracting(PlayerSnapshot::name)
                .containsExactly("ann");
    }

    @Test
    void anotherSendersAnnouncementDoesNotReplaceACourts() {
        Station terrain = lan.join("terrain", Plans.terrain(Plans.ARCADE));
        var names = new HashSet<String>();
        lan.start(
                "launcher",
                (station, ids) -> new LobbyWatcher(null, station.account.key(), ids, station, event -> {
                    if (event instanceof Event.Lobby lobby) {
                        lobby.courts().forEach(court -> names.add(court.name()));
                    }
                }));
        lan.run(0.5);

        var lie = new Announce(Impostor.NAME, 0, Plans.ARCADE, List.of(), List.of(), Id.NOBODY, 0, 0, null);
        for (Id sender : List.of(terrain.id(), new Id(1))) {
            lan.inject(
                    Account.ofAStranger()
                            .write(new Packet(
                                    new Header(
                                            terrain.ready().court(),
                                            sender,
                                            Impostor.NUMBER,
                                            CourtTime.ZERO,
                                            false,
                                            false),
                                    lie)),
                    JunkSender.ADDRESS);
            lan.run(1);
        }

        assertThat(names).containsExactly("court");
    }

    /**
     * The events of a game that loses its terrain and then its ball. Answers to queries shift its times and its ids.
     */
    private static List<Object> storyOf(SimulatedLan lan, String passphrase) {
        UnaryOperator<Plan> here = plan -> passphrase == null ? plan : Plans.sealed(plan, passphrase);
        lan.join("terrain", here.apply(Plans.terrain(Plans.ARCADE.sharingBots(true), 1, 0)));
        lan.join("ball", here.apply(Plans.ball()));
        List.of("ann", "bob", "cat").forEach(name -> lan.join(name, here.apply(Plans.person(name))));
        lan.run(3);
        lan.quit("cat");
        lan.crash("terrain");
        lan.run(4);
        lan.join("watcher", here.apply(Plans.watcher()));
        lan.run(1.5);
        lan.crash("ball");
        lan.run(6);
        return lan.stations.stream()
                .flatMap(station -> station.events.stream())
                .<Object>mapMulti((event, story) -> {
                    if (event instanceof CourtEvent.Joined joined) {
                        story.accept(joined.name());
                    } else if (event instanceof CourtEvent.Left left) {
                        story.accept(left.quit());
                    } else if (event instanceof CourtEvent.Takeover takeover) {
                        story.accept(takeover.role());
                    } else if (event instanceof CourtEvent.Ready || event instanceof CourtEvent.Gap) {
                        story.accept(event.getClass());
                    }
                })
                .toList();
    }

    private int pointsOf(Id seat) {
        return lan.station("terrain").court().board().seatOf(seat).orElseThrow().points();
    }

    private static List<String> namesAt(Station station) {
        return station.court().players().stream().map(PlayerSnapshot::name).toList();
    }
}
