package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.net.protocol.Counter;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Plan;
import squash.net.wire.Packet;
import squash.sim.bot.Bot;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Shot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Setup;

/** One seeded run that mixes faults, then lets the network mend, and checks every promise. */
final class Schedule {
    private static final int FAULTS = 3;
    private static final String PASSPHRASE = "schedule";
    /** Every fourth seed takes the next of these, and every eighth is doubles. */
    private static final List<Setup> WITH_EXTRAS = List.of(
            Plans.COLLIDING,
            Plans.MATCH.sharingBots(true),
            Plans.CAVE,
            Plans.COLLIDING.sharingBots(true),
            Plans.CAVE.colliding(true).sharingBots(true));

    /** Another eighth take the next of these. */
    private static final List<Setup> REFEREED = List.of(
            Plans.refereed(Plans.MATCH), Plans.refereed(Plans.DOUBLES), Plans.refereed(Plans.MATCH.sharingBots(true)));

    /** And an eighth the next of these, whose rounds end among the faults. */
    private static final List<Setup> IN_ROUNDS = List.of(
            Plans.inRounds(Plans.ARCADE, 8),
            Plans.inRounds(Plans.ARCADE.sharingBots(true), 14),
            Plans.inRounds(Plans.COLLIDING, 20),
            Plans.inRounds(Plans.CAVE, 11));

    private final SimulatedLan lan;
    private final SplittableRandom random;
    private final Promises promises;
    private final JunkSender junk;
    private final Setup setup;
    private final boolean sealed;
    private final Map<String, Plan> plans = new LinkedHashMap<>();
    private final List<String> story = new ArrayList<>();

    private Schedule(long seed) {
        lan = SimulatedLan.seeded(seed).ticking(seed % 4 == 3 ? SimulatedLan.WINDOWS_TICK_SECONDS : 0);
        random = new SplittableRandom(~seed);
        promises = new Promises(lan);
        Setup plain = random.nextBoolean() ? Plans.MATCH : Setup.arcade(random.nextInt(2, 7), Size.REGULATION);
        plain = seed % 8 == 4 ? IN_ROUNDS.get((int) (seed / 8 % IN_ROUNDS.size())) : plain;
        Setup doubles = seed % 16 == 6 ? Plans.DOUBLES : Plans.DOUBLES.sharingBots(true);
        setup = seed % 4 == 3
                ? WITH_EXTRAS.get((int) (seed / 4 % WITH_EXTRAS.size()))
                : seed % 8 == 6 ? doubles : seed % 8 == 1 ? REFEREED.get((int) (seed / 8 % REFEREED.size())) : plain;
        sealed = random.nextInt(8) == 0;
        junk = new JunkSender(lan, random.split());
        if (seed % 3 == 0) {
            promises.impostors.add(new Impostor(lan, "bystander", null));
            promises.impostors.add(new Impostor(lan, "bot0", sealed ? PASSPHRASE : null));
        } else if (seed % 9 == 1) {
            lan.accounts = name -> "one for all";
        }
    }

    /** How often each rare path was reached, and each check made. */
    record Tally(Map<Counter, Long> reached, Map<Check, Long> checked) {}

    static Tally run(long seed) {
        var schedule = new Schedule(seed);
        try {
            schedule.play();

        } catch (AssertionError | RuntimeException broken) {
            throw new AssertionError("seed " + seed + ", " + schedule.story + ": " + broken.getMessage(), broken);
        }
        return new Tally(
                Arrays.stream(Counter.values()).collect(Collectors.toMap(counter -> counter, schedule.lan::count)),
                schedule.promises.checked);
    }

    private void play() {
        lan.conditions.delay = random.nextDouble(0.0002, random.nextBoolean() ? 0.005 : 0.06);
        gather();
        Station anchor = lan.station("anchor");
        Id court = anchor.ready().court();
        changeTheConditions();
        playUndisturbed();
        for (int fault = 0; fault < FAULTS; fault++) {
            misfortune();
            promises.run(random.nextDouble(0.1, 6));
        }
        lan.conditions.clear();
        promises.run(6);
        checkThatTheGameGoesOn(anchor, court);
        giveUpAnyMatch(anchor);
        promises.checkTheHistory();
    }

    /** Promise 7. */
    private void playUndisturbed() {
        promises.run(1);
        Station watcher = lan.station("watcher");
        long sent = watcher.datagramsSent;
        promises.run(random.nextDouble(2, 6));
        if (lan.conditions.loss == 0 && lan.conditions.multicastLoss == 0) {
            assertThat(watcher.datagramsSent).as("what the watcher has sent").isEqualTo(sent);
            promises.count(Check.FREE_SEATS, 1);
        }
    }

    /** Nothing happens to {@code anchor} but splits and pauses, so there is always a player to keep the court. */
    private void gather() {
        boolean byPlay = random.nextInt(5) == 0;
        if (byPlay) {
            lan.conditions.loss = 0.3;
            start("host", Plans.play("host", setup));
            start("guest", Plans.play("guest", setup));
            lan.run(4);
            lan.conditions.loss = 0;
            lan.run(2);
        } else {
            boolean houseBall = random.nextInt(3) == 0;

            start(
                    "terrain",
                    Plans.terrain(
                            setup,
                            random.nextInt(2) + (setup.sharedBots() || isDoubles() ? 2 : 0),
                            (houseBall ? 1 : 0) + (setup.collide() ? 1 : 0)));
            IntStream.range(houseBall ? 1 : 0, random.nextInt(1, 3))
                    .forEach(ball -> start("ball" + ball, Plans.ball()));
        }
        if (setup.collide()) {
            start("another ball", Plans.ball());
        }
        if (setup.interference() && random.nextInt(4) > 0) {
            start("asker", Plans.person("asker"));
        }
        // Ill-matched bots end their rallies soon, so that a short schedule has calls to check.
        start("anchor", Plans.bot("anchor", Bot.MAX_SKILL));
        IntStream.range(0, random.nextInt(1, 3))
                .forEach(bot -> start("bot" + bot, Plans.bot("bot" + bot, Bot.MIN_SKILL)));
        start("watcher", Plans.watcher());
        lan.runUntil("all are ready", 10, () -> lan.running().stream().noneMatch(station -> station.events.isEmpty()));
        if (plans.containsKey("asker")) {
            lan.station("asker")
                    .node
                    .intend(
                            0,
                            new Intent(
                                    new Vec3(0.3, 0, -0.2),
                                    Shot.DRIVE,
                                    Aim.STRAIGHT,
                                    false,
                                    Wishes.READY,
                                    LetRequest.NOW));
        }
        if (byPlay && setup.roundSeconds().isPresent()) {
            Stream.of("host", "guest").forEach(name -> lan.station(name)
                    .node
                    .intend(0, new Intent(Vec3.ZERO, Shot.DRIVE, Aim.STRAIGHT, true, Wishes.READY, LetRequest.NO)));
        }
        // Balls are launched five seconds apart.
        lan.run(setup.collide() ? 8 : 0);
        story.add(setup + (sealed ? " sealed " : " ") + plans.keySet());
    }

    private void start(String name, Plan plan) {
        plans.put(name, plan);
        boolean sharesAMachine = !lan.stations.isEmpty() && random.nextInt(6) == 0;
        int ip = sharesAMachine ? lan.stations.get(0).address.ip() : 0x0A000001 + lan.stations.size();
        lan.startOn(ip, name, sealed ? Plans.sealed(plan, PASSPHRASE) : plan);
    }

    private void misfortune() {
        List<Station> running = lan.running();
        Station victim = random.nextBoolean()
                ? running.stream()
                        .filter(station -> station.isTerrain)
                        .findFirst()
                        .orElse(running.get(0))
                : running.get(random.nextInt(running.size()));
        int kind = random.nextInt(victim.name.equals("anchor") ? 3 : 0, 9);
        story.add("%.2f %s %s"
                .formatted(
                        lan.now(),
                        List.of("crash", "quit", "restart", "weather", "junk", "freeze", "cheat", "split", "split")
                                .get(kind),
                        victim));
        switch (kind) {
            case 0 -> {
                victim.refusesNothing = lan.seed % 3 == 0;
                lan.crash(victim.name);
            }
            case 1 -> lan.quit(victim.name);
            case 2 -> restart(victim.name);
            case 3 -> changeTheConditions();
            case 4 -> sendJunk();
            case 5 -> freeze(victim.name);
            case 6 -> cheat(victim);
            default -> split(victim);
        }
    }

    /** Promise 6. */
    private void sendJunk() {
        Map<Station, Long> dropped =
                lan.running().stream().collect(Collectors.toMap(station -> station, Schedule::junkCounted));
        junk.strike(200);
        junk.query(20);
        lan.inject(junk.wronglySealed(), JunkSender.ADDRESS);
        lan.run(0.01);
        dropped.forEach((station, before) -> {
            assertThat(station.isRunning()).as("%s runs on", station).isTrue();
            assertThat(junkCounted(station))
                    .as("the junk counted at %s", station)
                    .isGreaterThan(before);
        });
        promises.count(Check.JUNK, dropped.size());
    }

    private static long junkCounted(Station station) {
        return station.count(Counter.FOREIGN) + station.count(Counter.MALFORMED);
    }

    private void restart(String name) {
        lan.crash(name);
        promises.run(random.nextDouble(0.1, 5));
        Plan plan = plans.get(name);
        start(name, plan.host() == null ? plan : plan.guests().isEmpty() ? Plans.watcher() : Plans.person(name));
    }

    private void cheat(Station cheat) {
        cheat.cheatedUntil = CourtTime.NEVER;
        if (cheat.isTerrain && random.nextInt(4) == 0) {
            lan.expectsNonsense = true;
            promises.expectASplit(0.2);
            cheat.tamper = Cheats.NEW_CONFIG;
            lan.run(0.2);
        } else {
            List<UnaryOperator<Packet>> ways = List.of(
                    Cheats.TOO_MUCH_GAIN,
                    Cheats.FROM_AFAR,
                    Cheats.POSTDATED,
                    Cheats.BACKDATED,
                    Cheats.SPRINTING,
                    Cheats.TWICE);
            cheat.tamper = cheat.isTerrain ? Cheats.CROOKED_WALLS : ways.get(random.nextInt(ways.size()));
            promises.run(4);
        }
        cheat.tamper = null;
        lan.run(1.5);
        cheat.cheatedUntil = cheat.screenUpdate().time();
    }

    private void freeze(String name) {
        double seconds = random.nextDouble(0.3, 6);
        if (seconds > 0.8) {
            promises.expectASplit(seconds);
        }
        if (random.nextBoolean()) {
            lan.freeze(name, seconds);
        } else {
            story.add("with its clock stopped");
            lan.station(name).suspend(seconds);
        }
        promises.run(seconds);
    }

    private void split(Station victim) {
        double seconds = random.nextDouble(0.3, 9);
        promises.expectASplit(seconds);
        lan.running().forEach(station -> station.side = station == victim || random.nextInt(4) == 0 ? 1 : 0);
        lan.running().forEach(station -> lan.running().stream()
                .filter(other -> other.address.ip() == station.address.ip())
                .forEach(other -> other.side = station.side));
        promises.run(seconds);
        lan.heal();
    }

    private void changeTheConditions() {
        NetworkConditions conditions = lan.conditions;
        conditions.loss = random.nextBoolean() ? random.nextDouble(0.3) : 0;
        conditions.jitter = random.nextDouble(random.nextBoolean() ? 0.04 : 0.002);
        conditions.duplicates = random.nextDouble(0.1);
        conditions.multicastLoss = random.nextInt(5) == 0 ? 0.35 : 0;
        conditions.multicastClump = conditions.multicastLoss > 0 ? 0.2 : 0;
        story.add("loss %.2f wifi %b".formatted(conditions.loss, conditions.multicastLoss > 0));
    }

    /** Promise 5. A match may be paused for a player who never came back, and a court may have lost its last ball. */
    private void checkThatTheGameGoesOn(Station anchor, Id first) {
        assertThat(lan.running())
                .as("the terrains")
                .filteredOn(station -> station.isTerrain)
                .hasSize(1);
        for (Station station : lan.running()) {
            assertThat(station.screenUpdate().state())
                    .as("what %s shows", station)
                    .isInstanceOf(Snapshot.class);
            assertThat(station.ready().court()).as("the court of %s", station).isEqualTo(first);
        }
        int told = anchor.all(CourtEvent.Bounced.class).size();
        lan.runUntil(
                "the game goes on",
                30,
                () -> anchor.all(CourtEvent.Bounced.class).size() > told
                        || (anchor.screenUpdate().state() instanceof Snapshot court && isAtRest(court)));
        promises.count(Check.GAME_GOES_ON, 1);
    }

    /** Few of the faults end a match, and so would leave no walkover to compare. */
    private void giveUpAnyMatch(Station anchor) {
        Board board = anchor.court().board();
        lan.running().stream()
                .filter(station -> board.nextServe() != null
                        && board.seats().size() == 2
                        && station != anchor
                        && board.seatOf(station.id()).isPresent())
                .findFirst()
                .ifPresent(player -> {
                    lan.quit(player.name);
                    promises.run(8);
                });
    }

    private boolean isDoubles() {
        return setup.rules() == Setup.RuleSet.DOUBLES;
    }

    private boolean isAtRest(Snapshot court) {
        Board board = court.board();
        return board.phase() == Board.Phase.PAUSED
                ? court.players().stream().anyMatch(PlayerSnapshot::away)
                : board.phase() == Board.Phase.WAITING
                        && (court.balls().isEmpty() || board.seats().size() < (isDoubles() ? 4 : 2));
    }
}
