package squash.net.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Timing;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.flight.Stroke;
import squash.sim.interference.Finding;
import squash.sim.player.Strike;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Verdict;
import squash.sim.rules.Why;

/** What one process told of one court without a break: from a {@code ready} or a {@code gap} to the next. */
final class ToldEvents {
    /** Loss alone may make one let, and one more in this many calls. */
    private static final int CALLS_A_LET = 10;

    private final Station by;
    private final CourtEvent.Ready ready;
    private final CourtTime gapAt;
    private final Promises promises;
    private final List<Told> told = new ArrayList<>();

    /** On the LAN's clock. */
    private double endsAt;

    private ToldEvents(Station by, CourtEvent.Ready ready, CourtTime gapAt, Promises promises) {
        this.by = by;
        this.ready = ready;
        this.gapAt = gapAt;
        this.promises = promises;
    }

    /** An event, and when it was told, on the LAN's clock. */
    record Told(CourtEvent event, double at) {}

    /** What a process told during a split is void only if it then said so, or died, before that split was over. */
    static List<ToldEvents> of(Station station, Promises promises) {
        var all = new ArrayList<ToldEvents>();
        ToldEvents current = null;
        for (int index = 0; index < station.events.size(); index++) {
            CourtEvent event = station.events.get(index);
            double at = station.toldAt.get(index);
            if (event instanceof CourtEvent.Ready || event instanceof CourtEvent.Gap) {
                if (current != null) {
                    current.endAt(at);
                }
                current = new ToldEvents(
                        station,
                        event instanceof CourtEvent.Ready ready ? ready : current.ready,
                        event instanceof CourtEvent.Gap ? event.at() : null,
                        promises);
                all.add(current);
            } else {
                current.told.add(new Told(event, at));
            }
        }
        if (current != null) {
            current.endAt(station.stoppedAt);
        }
        return all;
    }

    CourtEvent.Ready ready() {
        return ready;
    }

    void checkAgainst(ToldEvents other) {
        if (by == other.by || !ready.court().equals(other.ready.court())) {
            return;
        }
        Map<Id, List<CourtEvent>> theirs = other.contacts();
        contacts().forEach((ball, mine) -> {
            if (theirs.containsKey(ball)) {
                List<CourtEvent> others = theirs.get(ball);
                CourtTime from = startOf(mine).orLater(other.startOf(others));
                CourtTime until = mine.get(mine.size() - 1)
                        .at()
                        .orEarlier(others.get(others.size() - 1).at());
                requireSame(Check.SAME_CONTACTS, between(mine, from, until), between(others, from, until), other);
            }
        });
        Map<Integer, Call> theirCalls = other.calls().stream().collect(Collectors.toMap(Call::number, call -> call));
        List<Call> shared = calls().stream()
                .filter(call -> theirCalls.containsKey(call.number()))
                .toList();
        requireSame(
                Check.SAME_CALLS,
                shared,
                shared.stream().map(call -> theirCalls.get(call.number())).toList(),
                other);
    }

    void checkTheRoundsAgainst(ToldEvents other) {
        if (by != other.by && ready.court().equals(other.ready.court())) {
            for (CourtEvent.RoundEnded mine : rounds()) {
                other.rounds().stream()
                        .filter(theirs -> theirs.number() == mine.number())
                        .forEach(theirs -> requireSame(Check.SAME_ROUNDS, List.of(mine), List.of(theirs), other));
            }
        }
    }

    /** Whatever the other told of this stretch, in time for this process to tell it too, this process has told. */
    void checkThatNothingIsLeftOutOf(ToldEvents other) {
        if (by == other.by || !ready.court().equals(other.ready.court())) {
            return;
        }
        Set<CourtEvent> mine = told.stream().map(Told::event).collect(Collectors.toSet());
        CourtTime since = gapAt == null ? ready.at() : gapAt;
        for (Told theirs : other.told) {
            CourtEvent event = theirs.event();
            if (isHistory(event) && event.at().isAfter(since) && theirs.at() + Timing.EVENT_WAITS < endsAt) {
                if (!mine.contains(event) && !hasToldOfTheSameWalkover(event)) {
                    throw new AssertionError("%s left out what %s told at %.2f s, on %s: %s"
                            .formatted(by, other.by, theirs.at(), promises.lan, event));
                }
                promises.count(event instanceof CourtEvent.Walkover ? Check.SAME_WALKOVERS : Check.NOTHING_LEFT_OUT, 1);
            }
        }
    }

    /** An heir that has missed one gives it again, a moment later. */
    private boolean hasToldOfTheSameWalkover(CourtEvent event) {
        return event instanceof CourtEvent.Walkover theirs && timesTold(theirs) == 1;
    }

    void checkThatNoWalkoverIsToldTwice() {
        all(CourtEvent.Walkover.class).forEach(one -> assertThat(timesTold(one))
                .as("how often %s told of %s, on %s", by, one, promises.lan)
                .isOne());
    }

    private long timesTold(CourtEvent.Walkover walkover) {
        return all(CourtEvent.Walkover.class)
                .filter(one -> one.withdrawal().repeats(walkover.withdrawal())
                        && Math.abs(one.at().secondsSince(walkover.at())) < Timing.GIVE_UP)
                .count();
    }

    /** A referee for interference gives lets of its own. Any other is the network's. */
    void checkTheLets() {
        int byLossAlone = 0;
        double lastCallAt = told.isEmpty() ? 0 : told.get(0).at();
        for (Told one : told) {
            if (one.event() instanceof CourtEvent.Called called
                    && isTheNetworksLet(called.call().verdict())) {
                if (!promises.faults.justifyALet(lastCallAt, one.at())) {
                    assertThat(promises.faults.wasLossy(one.at()))
                            .as("a cause for the let at %.2f s, on %s", one.at(), promises.lan)
                            .isTrue();
                    byLossAlone++;
                }
                promises.count(Check.LET_JUSTIFIED, 1);
            }
            lastCallAt = one.event() instanceof CourtEvent.Called ? one.at() : lastCallAt;
        }
        assertThat(byLossAlone)
                .as("the lets that loss alone made at %s, on %s", by, promises.lan)
                .isLessThanOrEqualTo(1 + calls().size() / CALLS_A_LET);
    }

    /** Calls come in order, and within a game each adds one point, for its winner. */
    void checkTheScore() {
        List<Call> calls = calls();
        for (int index = 1; index < calls.size(); index++) {
            Call last = calls.get(index - 1);
            Call call = calls.get(index);
            assertThat(call.number())
                    .as("the next call at %s on %s", by, promises.lan)
                    .isEqualTo(last.number() + 1);
            boolean sameGame =
                    players(last).equals(players(call)) && !last.remarks().contains(Call.Remark.GAME);
            if (ready.setup().hasGames() && sameGame) {
                for (Seat was : last.score()) {
                    Seat is = call.score().get(players(call).indexOf(was.player()));
                    assertThat(is.points())
                            .as("the score of call %d at %s on %s", call.number(), by, promises.lan)
                            .isEqualTo(was.points()
                                    + (Seat.together(
                                                    call.score(),
                                                    was.player(),
                                                    call.verdict().winner())
                                            ? 1
                                            : 0));
                }
                promises.count(Check.SCORE, 1);
            }
        }
    }

    /** Promise 4: whoever lost a rally by not reaching the ball had not seen themselves hit it. */
    void checkNoStrikeIsAMiss() {
        Stroke last = null;
        for (Told one : told) {
            if (one.event() instanceof CourtEvent.Struck struck) {
                last = struck.stroke();
            } else if (one.event() instanceof CourtEvent.Called called
                    && called.call().verdict().why() == Why.NOT_UP
                    && last != null
                    && !promises.splits.covers(one.at())) {
                assertThat(promises.claims.answering(last))
                        .as("strikes scored as a miss at %s on %s", by, promises.lan)
                        .isEmpty();
                promises.count(Check.NO_STRIKE_IS_A_MISS, 1);
            }
        }
    }

    void checkTheEarliestStrikeWins() {
        var lastOf = new HashMap<Id, Stroke>();
        for (Told one : told) {
            if (one.event() instanceof CourtEvent.Struck struck) {
                Stroke stroke = struck.stroke();
                Stroke last = lastOf.put(struck.ball(), stroke);
                if (last != null && stroke.number() == last.number() + 1 && !promises.splits.covers(one.at())) {
                    // A ball on the other side of a split does not wait for a player, however late it is told of.
                    List<Strike> rivals = promises.claims.answering(last).stream()
                            .filter(promises.claims::wasAwaited)
                            .filter(rival -> !promises.splits.covers(promises.claims.firstSentAt(rival)))
                            .toList();
                    assertThat(rivals)
                            .as("strikes before %s on %s", stroke, promises.lan)
                            .noneMatch(rival -> rival.at().isBefore(stroke.at()));
                    promises.count(Check.PRECEDENCE, rivals.isEmpty() ? 0 : 1);
                    promises.count(
                            Check.CONTESTED,
                            rivals.stream().anyMatch(rival -> !rival.by().equals(stroke.by())) ? 1 : 0);
                }
            }
        }
    }

    /** Each ball's strokes are numbered in a row, so a knock that it alone had, or lacked, would show. */
    void checkTheMeetings() {
        contacts().forEach((ball, contacts) -> {
            int stroke = -1;
            boolean knocked = false;
            for (CourtEvent contact : contacts) {
                if (contact instanceof CourtEvent.Collided) {
                    knocked = stroke >= 0;
                    stroke += knocked ? 1 : 0;
                    continue;
                }
                int told = contact instanceof CourtEvent.Struck struck
                        ? struck.stroke().number()
                        : contact instanceof CourtEvent.Bounced bounced ? bounced.stroke() : 0;
                if (stroke >= 0 && told > 0) {
                    assertThat(told)
                            .as("the stroke of %s at %s on %s", contact, by, promises.lan)
                            .isEqualTo(stroke + (contact instanceof CourtEvent.Struck ? 1 : 0));
                    promises.count(Check.WHOLE_MEETINGS, knocked ? 1 : 0);
                }
                stroke = told;
                knocked = false;
            }
        });
    }

    void checkThatSharedBotsStay() {
        var shared = new HashSet<Id>();
        for (Told one : told) {
            if (one.event() instanceof CourtEvent.HandedOver handover) {
                shared.add(handover.id());
                promises.count(Check.BOTS_STAY, 1);
            } else if (one.event() instanceof CourtEvent.Left left && !left.quit()) {
                assertThat(shared)
                        .as("the shared bots at %s on %s", by, promises.lan)
                        .doesNotContain(left.id());
            }
        }
    }

    private void endAt(double time) {
        double voidFrom = promises.splits.startOfSpanAt(time);
        told.removeIf(one -> one.at() >= voidFrom);
        endsAt = Math.min(Math.min(time, voidFrom), promises.lan.now());
    }

    private void requireSame(Check check, List<?> mine, List<?> theirs, ToldEvents other) {
        if (!mine.equals(theirs)) {
            int index = Arrays.mismatch(mine.toArray(), theirs.toArray());
            throw new AssertionError("two histories on %s:%n%s told %s%n%s told %s"
                    .formatted(
                            promises.lan,
                            by,
                            mine.stream().skip(index).findFirst(),
                            other.by,
                            theirs.stream().skip(index).findFirst()));
        }
        promises.count(check, mine.size());
    }

    private CourtTime startOf(List<CourtEvent> contacts) {
        return gapAt != null ? contacts.get(0).at() : ready.at();
    }

    private static List<CourtEvent> between(List<CourtEvent> contacts, CourtTime from, CourtTime until) {
        return contacts.stream()
                .filter(event -> event.at().isAfter(from) && event.at().isBefore(until))
                .toList();
    }

    private static boolean isTheNetworksLet(Verdict verdict) {
        return verdict.why() == Why.LET
                && (verdict.decision() == null || verdict.decision().finding() == Finding.IN_DOUBT);
    }

    private static boolean isHistory(CourtEvent event) {
        return event instanceof CourtEvent.Struck
                || event instanceof CourtEvent.Bounced
                || event instanceof CourtEvent.Launched
                || event instanceof CourtEvent.Collided
                || event instanceof CourtEvent.Called
                || event instanceof CourtEvent.RoundEnded
                || event instanceof CourtEvent.Walkover;
    }

    private static List<Id> players(Call call) {
        return call.score().stream().map(Seat::player).toList();
    }

    private <E extends CourtEvent> Stream<E> all(Class<E> kind) {
        return told.stream().map(Told::event).filter(kind::isInstance).map(kind::cast);
    }

    private List<CourtEvent.RoundEnded> rounds() {
        return all(CourtEvent.RoundEnded.class).toList();
    }

    private List<Call> calls() {
        return all(CourtEvent.Called.class).map(CourtEvent.Called::call).toList();
    }

    private Map<Id, List<CourtEvent>> contacts() {
        var byBall = new HashMap<Id, List<CourtEvent>>();
        for (Told one : told) {
            CourtEvent event = one.event();
            if (event instanceof CourtEvent.Collided meeting) {
                meeting.balls().forEach(ball -> byBall.computeIfAbsent(ball, first -> new ArrayList<>())
                        .add(event));
            }
            Id ball = event instanceof CourtEvent.Struck struck
                    ? struck.ball()
                    : event instanceof CourtEvent.Bounced bounced
                            ? bounced.ball()
                            : event instanceof CourtEvent.Launched launched ? launched.ball() : null;
            if (ball != null) {
                byBall.computeIfAbsent(ball, first -> new ArrayList<>()).add(event);
            }
        }
        return byBall;
    }
}
