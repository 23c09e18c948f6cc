package squash.sim.bot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Size;
import squash.sim.court.Vec3;
import squash.sim.game.Athlete;
import squash.sim.game.BallSnapshot;
import squash.sim.game.NetworkHealth;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.RuleSets;
import squash.sim.game.Snapshot;
import squash.sim.interference.Track;
import squash.sim.judge.Collider;
import squash.sim.judge.DecidedMeetings;
import squash.sim.judge.Judge;
import squash.sim.player.Intent;
import squash.sim.player.Racket;
import squash.sim.player.Strike;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.FinalRally;
import squash.sim.rules.InPlay;
import squash.sim.rules.Rally;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Rules;
import squash.sim.rules.Setup;

/**
 * A whole court in virtual time, with no network: a referee, balls, and athletes led by bots or from outside. Every
 * stroke is final at once. The same seed and the same calls play the same game. It belongs to one thread.
 */
public final class OfflineCourt {
    private static final double REFEREE_SECONDS = 0.2;

    private final Rules rules;
    private final SplittableRandom random;
    private final Map<Id, OfflinePlayer> players = new LinkedHashMap<>();
    private final Map<Id, BallSnapshot> balls = new LinkedHashMap<>();
    private final Map<Id, Judge> judges = new HashMap<>();
    private final List<Consumer<Rally>> strikeListeners = new ArrayList<>();
    private final List<Consumer<Call>> callListeners = new ArrayList<>();
    private final @Nullable Collider collider;
    private CourtTime meetingAt = CourtTime.NEVER;
    private CourtTime collidedUntil = CourtTime.ZERO;
    private Board board = Board.EMPTY;
    private CourtTime now = CourtTime.ZERO;
    private CourtTime thinkAt = CourtTime.ZERO;
    private CourtTime refereeAt = CourtTime.ZERO;

    /** An empty court at time zero: add a ball and players. */
    public OfflineCourt(Setup setup, long seed) {
        rules = RuleSets.of(setup);
        random = new SplittableRandom(seed);
        collider = setup.collide() ? new Collider(rules) : null;
    }

    public Id addBall() {
        Set<Colour> taken = balls.values().stream().map(BallSnapshot::colour).collect(Collectors.toSet());
        var ball = new BallSnapshot(Id.random(random), "ball", Colour.YELLOW.orNextFree(taken), null);
        balls.put(ball.id(), ball);
        return ball.id();
    }

    public Id addBot(String name, int skill) {
        return add(
                name,
                RosterPlayer.Kind.BOT,
                Racket.REAL_CM,
                Bot.of(rules.setup(), skill, BotStyle.ALL_ROUNDER, random.split()));
    }

    /** A player who does nothing but what {@link #intend} says. */
    public Id addPerson(String name) {
        return add(name, RosterPlayer.Kind.PERSON, Racket.REAL_CM, null);
    }

    /** A player of any kind, led by that mind if there is one. */
    public Id add(String name, RosterPlayer.Kind kind, int racketCm, @Nullable Bot mind) {
        Set<Colour> taken = players.values().stream().map(OfflinePlayer::colour).collect(Collectors.toSet());
        Id id = Id.random(random);
        Size size = rules.court().size();
        var stance = new Vec3(random.nextDouble(-0.3, 0.3) * size.width(), 0, 0.65 * size.length());
        Racket racket = rules.racket(racketCm);
        var athlete = new Athlete(id, rules, racket, stance, now, random.split());
        players.put(id, new OfflinePlayer(id, name, Colour.RED.orNextFree(taken), kind, racket, athlete, mind));
        return id;
    }

    /** Takes a player or a ball off the roster. */
    public void remove(Id member) {
        players.remove(member);
        balls.remove(member);
        judges.remove(member);
    }

    /** What this player does from now on. */
    public void intend(Id player, Intent intent) {
        performer(player).intend(intent);
        play();
    }

    /** Tells of each strike or knock, with the rally whose last stroke it is. */
    public void onStrike(Consumer<Rally> listener) {
        strikeListeners.add(listener);
    }

    void onCall(Consumer<Call> listener) {
        callListeners.add(listener);
    }

    public CourtTime now() {
        return now;
    }

    public Board board() {
        return board;
    }

    /** The court as a watcher sees it. */
    public Snapshot snapshot() {
        List<PlayerSnapshot> sights =
                players.values().stream().map(OfflinePlayer::sight).toList();
        return new Snapshot(
                "Rehearsal", rules, board, List.copyOf(balls.values()), sights, List.of(), NetworkHealth.PERFECT);
    }

    /** The court as this player sees it. */
    public Snapshot snapshot(Id player) {
        return performer(player).view(snapshot());
    }

    /** The court as a process sees it that has these players, by seat. */
    public Snapshot snapshot(Map<Integer, Id> seats) {
        Snapshot seen = snapshot();
        for (Map.Entry<Integer, Id> seat : seats.entrySet()) {
            seen = performer(seat.getValue()).view(seen, seat.getKey());
        }
        return seen;
    }

    public void run(double seconds) {
        runTo(now.plus(seconds));
    }

    public void runTo(CourtTime end) {
        while (now.isBefore(end)) {
            advance(end);
        }
    }

    /** Runs until the condition holds, for that long at most, and says whether it does. */
    public boolean runUntil(BooleanSupplier condition, double limitSeconds) {
        CourtTime end = now.plus(limitSeconds);
        while (!condition.getAsBoolean() && now.isBefore(end)) {
            advance(end);
        }
        return condition.getAsBoolean();
    }

    private void advance(CourtTime limit) {
        CourtTime next = limit.orEarlier(thinkAt).orEarlier(meetingAt);
        for (OfflinePlayer player : players.values()) {
            next = next.orEarlier(player.wakeAt());
        }
        now = next.orLater(now.plusMicros(1));
        if (!now.isBefore(thinkAt)) {
            thinkAt = now.plus(Bot.THINK_SECONDS);
            Snapshot court = snapshot();
            players.values().forEach(player -> player.think(court, now));
        }
        play();
        if (!now.isBefore(refereeAt)) {
            refereeAt = now.plus(REFEREE_SECONDS);
            referee();
        }
    }

    /** Steps every athlete, and again whenever a strike has changed what they see. */
    private void play() {
        var strikes = new ArrayList<Strike>();
        do {
            strikes.clear();
            Snapshot court = snapshot();
            players.values().forEach(player -> strikes.addAll(player.step(court, now)));
            for (Strike strike : strikes) {
                Objects.requireNonNull(judges.get(strike.ball()))
                        .weigh(strike, performer(strike.by()).claimant(now), now, board, now);
            }
            strikes.stream().map(Strike::ball).distinct().forEach(this::settle);
        } while (collide() || !strikes.isEmpty());
    }

    /** Says whether any balls have met. */
    private boolean collide() {
        if (collider == null) {
            return false;
        }
        List<Judge> open = board.inPlay().stream()
                .map(rally -> judges.get(rally.opening().ball()))
                .filter(Objects::nonNull)
                .toList();
        Collider.Forecast forecast = collider.draw(open, new DecidedMeetings(collidedUntil, List.of()), now, board);
        collidedUntil = now;
        meetingAt = forecast.nextAt();
        open.forEach(judge -> settle(judge.opening().ball()));
        return !forecast.meetings().isEmpty();
    }

    private void settle(Id ball) {
        Judge judge = Objects.requireNonNull(judges.get(ball));
        if (judge.unsettled().size() > 1) {
            judge.settle(now);
            show(judge.settled());
            strikeListeners.forEach(listener -> listener.accept(judge.settled()));
        }
    }

    private void referee() {
        List<FinalRally> finalRallies = snapshot().rallies().stream()
                .map(rally -> new FinalRally(rally, now, Set.of()))
                .toList();
        List<RosterPlayer> entrants =
                players.values().stream().map(OfflinePlayer::entrant).toList();
        var tracks = new HashMap<Id, Track>();
        players.forEach((id, player) -> player.track().ifPresent(track -> tracks.put(id, track)));
        Board before = board;
        board = rules.referee(
                before,
                new RefereeInput(entrants, List.copyOf(balls.keySet()), finalRallies, tracks, Set.of()),
                now,
                random);
        for (InPlay rally : board.inPlay()) {
            if (!before.openingOf(rally.opening().ball()).equals(Optional.of(rally.opening()))) {
                var judge = new Judge(rules, rally.opening());
                judges.put(rally.opening().ball(), judge);
                show(judge.settled());
            }
        }
        for (Call call : board.calls()) {
            if (call.number() > before.callCount()) {
                callListeners.forEach(listener -> listener.accept(call));
            }
        }
    }

    private void show(Rally rally) {
        balls.computeIfPresent(
                rally.opening().ball(), (id, ball) -> new BallSnapshot(id, ball.name(), ball.colour(), rally));
    }

    private OfflinePlayer performer(Id player) {
        return Objects.requireNonNull(players.get(player), "no such player");
    }
}
