package squash.net.protocol.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static squash.net.protocol.node.ScriptedCourt.MATCH;
import static squash.net.protocol.node.ScriptedCourt.START;

import java.util.ArrayList;
import java.util.List;
import squash.net.protocol.node.ScriptedCourt;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.LocalSender;
import squash.net.wire.message.Ask;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Board;

/** Drives a {@link TerrainElection} as its session would, and notes the outcome. Times are seconds from the start. */
final class ScriptedSuccession {
    /** The voice in which one who has taken part takes over. */
    static final Id HEIR = new Id(101);

    private final ScriptedCourt court;
    private final List<Arrival> followed = new ArrayList<>();
    private TerrainElection succession;
    private CourtTime wakeAt = START;
    private Double inheritedAt;
    private Double departedAt;
    private Departure departure;

    ScriptedSuccession(ScriptedCourt court) {
        this.court = court;
        court.tookPart(HEIR);
    }

    void join(Id me, Member... roster) {
        join(me, false, Board.EMPTY, roster);
    }

    void join(Id me, boolean isTheHost, Board board, Member... roster) {
        court.open(MATCH, board, List.of(roster));
        watch(me, isTheHost);
    }

    void watch(Id me, boolean isTheHost) {
        var outcome = new TerrainElection.Outcome() {
            @Override
            public void inherit(CourtTime now) {
                inheritedAt = now.secondsSince(START);
            }

            @Override
            public void follow(Arrival fromHeir, CourtTime now) {
                followed.add(fromHeir);
                court.replica().followTerrain(fromHeir.sender(), fromHeir.signer(), fromHeir.from(), now);
                court.replica().hear(fromHeir, now);
            }
        };
        succession = new TerrainElection(
                new Role.Context(court.channel(), court.replica(), new LocalSender(me), this::depart),
                isTheHost,
                outcome);
    }

    /** Wakes the role only when it asked to be woken, so that a wrong deadline shows. */
    void runUntil(double seconds) {
        while (!isDecided() && !wakeAt.isAfter(START.plus(seconds))) {
            CourtTime next = succession.act(wakeAt);
            assertThat(isDecided() || next.isAfter(wakeAt)).isTrue();
            wakeAt = next;
        }
    }

    Arrival hear(double seconds, Id sender, Message message) {
        return hear(seconds, court.arrival(sender, message, START.plus(seconds)));
    }

    Arrival hear(double seconds, Arrival arrival) {
        runUntil(seconds - 1e-6);
        wakeAt = START.plus(seconds);
        court.replica().hear(arrival, wakeAt);
        succession.hear(arrival, wakeAt);
        runUntil(seconds);
        return arrival;
    }

    /** Null unless it has. */
    Double inheritedAt() {
        return inheritedAt;
    }

    List<Arrival> followed() {
        return List.copyOf(followed);
    }

    Departure departure() {
        return departure;
    }

    void assertStays() {
        assertThat(isDecided()).isFalse();
        assertThat(followed).isEmpty();
    }

    void assertRejoins(Arrival fromTerrain) {
        assertThat(departure).isEqualTo(new Departure.Rejoin(fromTerrain, MATCH.group()));
        assertThat(followed).isEmpty();
    }

    void assertEndsAt(double seconds, double slack) {
        assertThat(departure).isEqualTo(new Departure.Ended(Id.NOBODY));
        assertThat(departedAt).isBetween(seconds, seconds + slack);
    }

    List<Double> asksAt(Ask.Purpose purpose) {
        return court.said().stream()
                .filter(packet -> ((Ask) packet.message()).purpose() == purpose)
                .map(packet -> packet.header().time().secondsSince(START))
                .toList();
    }

    Ask lastAsk() {
        return (Ask) court.said().get(court.said().size() - 1).message();
    }

    private void depart(Departure why) {
        departure = why;
        departedAt = wakeAt.secondsSince(START);
    }

    private boolean isDecided() {
        return inheritedAt != null || departure != null;
    }
}
