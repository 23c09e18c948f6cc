package squash.net.protocol.events;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.PlayerReplica;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.PlayerReport;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.Round;
import squash.sim.rules.Seat;
import squash.sim.rules.Withdrawal;

/** Turns what a process knows into its one stream of events. Only what is final is told. */
public final class EventLog extends Role {
    private static final int MAX_WAITING = 2048;

    /** The voices of this process's seats that have had no {@code ready} yet. */
    private final List<Id> guests;

    private final boolean again;
    private final Deque<CourtEvent> outbox = new ArrayDeque<>();
    private final Deque<HeardCall> calls = new ArrayDeque<>();
    private final Map<Id, EventCursor> cursors = new HashMap<>();
    private final KnockPairing knocks;
    private CourtTime heardAt = CourtTime.ZERO;
    private @Nullable CourtState told;
    private CourtTime since = CourtTime.ZERO;
    private CourtTime statusAt = CourtTime.NEVER;
    private int lastCall;
    private int lastRound;
    private @Nullable Withdrawal walkover;
    /** The state that had the last withdrawal first. */
    private @Nullable CourtState withdrawnIn;

    private CourtEvent.@Nullable Handicap handicap;

    /** One that was not played out was called because its ball went, and has no last contact. */
    private record HeardCall(Call call, CourtTime at, boolean playedOut) {}

    public EventLog(Context context, List<Id> guests, boolean again) {
        super(context);
        this.guests = new ArrayList<>(guests);
        this.again = again;
        knocks = new KnockPairing(replica, this::tellContact);
    }

    /** Tells of this seat's player once they are on the roster. */
    public void expect(Id guest) {
        guests.add(guest);
    }

    public void forget(Id guest) {
        guests.remove(guest);
    }

    public boolean hasBegun() {
        return told != null;
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if (arrival.message() instanceof CourtReport && replica.knowsTheCourt()) {
            if (told == null
                    && guests.stream().allMatch(guest -> replica.voicedBy(guest).isPresent())) {
                // A process that reads a backlog is behind the state that it begins with.
                CourtTime sentAt = arrival.header().time();
                begin(replica.state(), sentAt.secondsSince(now) > Timing.CLOCK_SLEPT ? sentAt : now);
            } else if (told != null && !told.equals(replica.state())) {
                tellTheSeated(replica.state(), now);
                note(told, replica.state(), now);
            }
        } else if (told != null && arrival.message() instanceof BallReport report) {
            read(report.ball(), now);
        } else if (told != null && arrival.message() instanceof PlayerReport) {
            replica.playerVoicedBy(arrival.sender())
                    .map(PlayerReplica::claimant)
                    .ifPresent(player -> gate.tell(new Event.Moved(player.id(), player.motion(), player.knownAt())));
        }
        flush(now);
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (!now.isBefore(statusAt)) {
            CourtTime second = CourtTime.ofSeconds(Math.floor(now.seconds()));
            outbox.add(status(replica.snapshot(), second));
            statusAt = second.plus(1);
        }
        flush(now);
        return statusAt;
    }

    private static CourtEvent.Status status(Snapshot court, CourtTime at) {
        var balls = new LinkedHashMap<Id, Vec3>();
        court.rallies().forEach(rally -> balls.put(rally.opening().ball(), rally.positionAt(at)));
        var players = new LinkedHashMap<Id, Vec3>();
        court.players().stream()
                .filter(player -> !player.away())
                .forEach(player -> players.put(player.id(), player.positionAt(at)));
        return new CourtEvent.Status(at, balls, players, court.board().seats());
    }

    private void begin(CourtState state, CourtTime now) {
        if (again) {
            outbox.add(new CourtEvent.Gap(now));
        }
        if (guests.isEmpty()) {
            tellReady(voice.id(), replica.isHosted() ? "terrain" : "watcher", null, now);
        }
        tellTheSeated(state, now);
        since = now;
        statusAt = CourtTime.ofSeconds(Math.floor(now.seconds()) + 1);
        lastCall = state.board().callCount();
        lastRound = roundsEndedOn(state.board());
        note(CourtState.empty(state.charter(), state.terrain()), state, now);
    }

    private void tellTheSeated(CourtState state, CourtTime now) {
        for (Id guest : List.copyOf(guests)) {
            state.voicedBy(guest).ifPresent(me -> {
                guests.remove(guest);
                tellReady(me.id(), me.plays() ? "player" : "ball", me.colour(), now);
            });
        }
    }

    private void tellReady(Id id, String role, @Nullable Colour colour, CourtTime now) {
        CourtConfig config = replica.state().charter();
        outbox.add(new CourtEvent.Ready(now, id, role, channel.court(), config.name(), colour, config.setup()));
    }

    private void note(CourtState old, CourtState next, CourtTime now) {
        told = next;
        gate.tell(new Event.StateChanged(next));
        outbox.addAll(StateDiff.between(old, next, now));
        for (Call call : next.board().calls()) {
            if (call.number() > lastCall) {
                if (call.number() > lastCall + 1) {
                    outbox.add(new CourtEvent.Gap(now));
                }
                lastCall = call.number();
                calls.add(new HeardCall(call, now, call.verdict().winner() != null || isOn(next, call.ball())));
            }
        }
        Withdrawal latest = next.board().withdrawal();
        if (latest != null
                && !latest.equals(old.board().withdrawal())
                && latest.at().isAfter(since)
                && !isDecidedAgain(latest, next)) {
            withdrawnIn = next;
            if (latest.isWalkover()) {
                walkover = latest;
            } else if (latest.outcome() == Withdrawal.Outcome.UNFINISHED) {
                gate.tell(new Event.Note(
                        "the match is unfinished: too few of its players are heard to tell who has left"));
            }
        }
        List<Seat> ahead = next.board().startingAhead();
        if (!ahead.isEmpty() && !ahead.equals(old.board().startingAhead())) {
            handicap = new CourtEvent.Handicap(now, next.board().seats());
        }
        tellCalls(now);
        tellOfTheRound(next.board(), now);
        cursors.keySet().removeIf(ball -> next.member(ball).isEmpty());
    }

    /** An heir that has missed its terrain's last state comes to the same, a moment later. */
    private boolean isDecidedAgain(Withdrawal latest, CourtState next) {
        return withdrawnIn != null
                && !withdrawnIn.terrain().equals(next.terrain())
                && withdrawnIn.board().callCount() == next.board().callCount()
                && latest.repeats(withdrawnIn.board().withdrawal());
    }

    /** A result is on the board only for as long as its podium lasts. */
    private void tellOfTheRound(Board board, CourtTime now) {
        int ended = roundsEndedOn(board);
        Round round = board.round();
        if (round != null && ended > lastRound) {
            boolean isOnShow = board.phase() == Board.Phase.OVER;
            if (!isOnShow || ended > lastRound + 1) {
                outbox.add(new CourtEvent.Gap(now));
            }
            if (isOnShow) {
                outbox.add(
                        new CourtEvent.RoundEnded(round.endsAt(), ended, Round.winners(board.seats()), board.seats()));
            }
            lastRound = ended;
        }
    }

    private static int roundsEndedOn(Board board) {
        Round round = board.round();
        return round == null ? 0 : round.number() - (board.phase() == Board.Phase.PLAY ? 1 : 0);
    }

    private void read(Id ball, CourtTime now) {
        heardAt = now;
        replica.ball(ball).ifPresent(known -> cursors.computeIfAbsent(
                        ball,
                        first -> new EventCursor(replica, ball, since, contact -> knocks.add(ball, contact, heardAt)))
                .readOn(known, now));
    }

    /** A call that is due goes before the next rally's first contact. */
    private void tellContact(CourtEvent contact) {
        tellCalls(contact.at());
        outbox.add(contact);
    }

    private void tellCalls(CourtTime now) {
        while (!calls.isEmpty()) {
            Call call = calls.getFirst().call();
            EventCursor cursor = cursors.get(call.ball());
            if (call.verdict().at().isAfter(since)
                    && (cursor == null || !cursor.hasReached(call) || knocks.holdsBack(call))) {
                boolean ballHasGone = !isOn(replica.state(), call.ball());
                if (!ballHasGone
                        && now.secondsSince(calls.getFirst().at()) < Timing.EVENT_WAITS
                        && calls.size() < MAX_WAITING) {
                    return;
                }
                if (!ballHasGone || calls.getFirst().playedOut()) {
                    outbox.add(new CourtEvent.Gap(now));
                }
            } else if (cursor != null && cursor.hasOvershot(call)) {
                outbox.add(new CourtEvent.Gap(now));
            }
            calls.removeFirst();
            outbox.add(new CourtEvent.Called(call.verdict().at(), call));
        }
        if (handicap != null) {
            outbox.add(handicap);
            handicap = null;
        }
    }

    private static boolean isOn(CourtState state, Id ball) {
        return state.member(ball).filter(member -> !member.isAway()).isPresent();
    }

    private void flush(CourtTime now) {
        knocks.giveUpBy(now);
        tellCalls(now);
        while (!outbox.isEmpty()) {
            CourtEvent event = outbox.getFirst();
            if (event instanceof CourtEvent.Joined joined) {
                Optional<String> name = replica.nameOf(joined.id());
                if (name.isEmpty()
                        && now.secondsSince(joined.at()) < Timing.EVENT_WAITS
                        && outbox.size() < MAX_WAITING) {
                    return;
                }
                event = new CourtEvent.Joined(
                        joined.at(), joined.id(), joined.part(), name.orElse(""), joined.colour());
            }
            outbox.removeFirst();
            gate.tell(event);
        }
        if (walkover != null && calls.isEmpty()) {
            gate.tell(new CourtEvent.Walkover(walkover.at(), walkover));
            walkover = null;
        }
    }

    @Override
    public void quit(CourtTime now) {
        outbox.forEach(gate::tell);
        outbox.clear();
    }
}
