package squash.net.protocol.election;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.replica.Role;
import squash.net.protocol.replica.RosterView;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.CourtChannel;
import squash.net.protocol.transport.LocalSender;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Leave;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Call;

/** Watches another process's terrain. When that goes, this process takes over, follows the heir, or leaves. */
public final class Succession implements Role {
    private static final double ASK_EVERY_SECONDS = 0.05;

    /** After a terrain's farewell: time for witnesses to bring a newer court. */
    private static final double GATHER_SECONDS = 0.1;

    private final CourtChannel channel;
    private final RosterView replica;

    private final LocalSender voice;
    private final boolean isTheHost;
    private final Outcome outcome;
    private CourtTime vouchedAt = CourtTime.ZERO;
    private CourtTime askAt = CourtTime.ZERO;
    private TerrainState terrain = new Heard();

    /** What this process believes of its terrain. */
    private sealed interface TerrainState {
        /** Since when it, and the senior heirs, have been asked for. */
        CourtTime askedSince();
    }

    private record Heard() implements TerrainState {
        @Override
        public CourtTime askedSince() {
            return CourtTime.NEVER;
        }
    }

    private record Silent(CourtTime askedSince) implements TerrainState {}

    /** It has said goodbye, so its heir need not wait. */
    private record Quit(CourtTime at, CourtTime askedSince) implements TerrainState {}

    /** It has given way to a rival, which this process must join afresh. If none is heard, it is merely silent. */
    private record Resigned(CourtTime askedSince) implements TerrainState {}

    /** What this process can do when its terrain has gone. */
    public interface Outcome {
        /** Runs the terrain from now on. */
        void inherit(CourtTime now);

        /** Goes on under the heir that sent this. */
        void follow(Arrival fromHeir, CourtTime now);

        void depart(Departure why);
    }

    /** A host that has given way to a rival takes its court back rather than see it end. */
    public Succession(CourtChannel channel, RosterView replica, LocalSender voice, boolean isTheHost, Outcome outcome) {
        this.channel = channel;
        this.replica = replica;
        this.voice = voice;
        this.isTheHost = isTheHost;
        this.outcome = outcome;
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        if (replica.isHosted()) {
            return;
        }
        if (arrival.message() instanceof Leave leave && arrival.sender().equals(replica.terrain())) {
            hearFarewell(leave, now);
        } else if (arrival.message() instanceof CourtReport report && arrival.from() != null) {
            CourtState state = report.state();
            if (report.occasion() instanceof CourtReport.Witness witness) {
                vouchedAt = vouchedAt.orLater(arrival.header()
                        .time()
                        .plus(-witness.silentMs() / 1000.0)
                        .orEarlier(now));
            } else if (state.terrain().equals(arrival.sender())
                    && !state.terrain().equals(replica.terrain())
                    && (terrain instanceof Resigned
                            || terrain instanceof Quit
                            || silentSeconds(now) > Timing.FOLLOW_HEIR)) {
                follow(arrival, state, now);
            }
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (replica.isHosted()) {
            return CourtTime.NEVER;
        }
        Member me = replica.voicedBy(voice.id()).orElse(null);
        double patience = me == null ? Timing.WATCHER_ASKS_TERRAIN : Timing.ASK_TERRAIN;
        CourtTime doubtAt = replica.heardAt(replica.terrain(), now).plus(patience);
        if (!(terrain instanceof Quit) && now.isBefore(doubtAt)) {
            terrain = terrain instanceof Silent ? new Heard() : terrain;
            return doubtAt;
        }
        terrain = terrain instanceof Heard ? new Silent(now) : terrain;
        double unvouched = Math.min(silentSeconds(now), now.secondsSince(vouchedAt));
        List<Member> heirs = heirs();
        boolean myTurn =
                me != null && heirs.contains(me) && isMyTurn(heirs.subList(0, heirs.indexOf(me)), unvouched, now);
        boolean ended = unvouched >= Timing.GIVE_UP
                || (heirs.isEmpty() && (terrain instanceof Quit || (me != null && unvouched >= Timing.LAST_RESORT)));
        if (myTurn || (ended && isLastResort())) {
            outcome.inherit(now);
        } else if (ended) {
            outcome.depart(new Departure.Ended(Id.NOBODY));
        } else if (!now.isBefore(askAt)) {
            ask(me, heirs, now);
        }
        return askAt;
    }

    /** The host, or a player whose seat is kept: the terrain may have died just as they were coming back to it. */
    private boolean isLastResort() {
        return replica.knowsTheCourt()
                && (isTheHost
                        || replica.roster().stream()
                                .anyMatch(member ->
                                        member.part().plays() && member.voice().equals(voice.id())));
    }

    private void hearFarewell(Leave leave, CourtTime now) {
        if (leave.movesTo().equals(channel.court())) {
            terrain = new Resigned(now.plus(Timing.ASK_TERRAIN));
        } else if (!leave.movesTo().equals(Id.NOBODY)) {
            outcome.depart(new Departure.Ended(leave.movesTo()));
        } else if (!(terrain instanceof Quit)) {
            terrain = new Quit(now, terrain.askedSince().orEarlier(now));
        }
    }

    private void ask(@Nullable Member me, List<Member> heirs, CourtTime now) {
        askAt = now.plus(me == null ? 4 * ASK_EVERY_SECONDS : ASK_EVERY_SECONDS);
        var who = new ArrayList<>(List.of(replica.terrain()));
        if (me != null) {
            heirs.subList(0, Math.max(0, heirs.indexOf(me))).forEach(senior -> who.add(senior.voice()));
        }
        boolean needsWitnesses = me != null && (terrain instanceof Quit || silentSeconds(now) >= Timing.ASK_WITNESSES);
        channel.say(
                voice,
                new Ask(needsWitnesses ? Ask.Purpose.WITNESS : Ask.Purpose.PUBLISH, who),
                now,
                replica.terrainAddress());
    }

    private boolean isMyTurn(List<Member> seniors, double unvouched, CourtTime now) {
        boolean gone = terrain instanceof Quit quit
                ? now.secondsSince(quit.at()) >= GATHER_SECONDS
                : unvouched >= Timing.TAKE_OVER;
        double asked = now.secondsSince(terrain.askedSince());
        return gone
                && Heirs.isNext(
                        unvouched,
                        asked,
                        seniors.stream().mapToDouble(senior -> replica.silentSeconds(senior.voice(), now)));
    }

    /** The players who are not in the terrain's own process, longest-serving first. */
    private List<Member> heirs() {
        return replica.roster().stream()
                .filter(member ->
                        member.part().plays() && member.standing() == Member.Standing.GUEST && member.address() != null)
                .toList();
    }

    private void follow(Arrival arrival, CourtState next, CourtTime now) {
        if (terrain instanceof Resigned || !replica.knowsTheCourt() || !continues(replica.state(), next)) {
            outcome.depart(new Departure.Rejoin(arrival, next.charter().group()));
            return;
        }
        outcome.follow(arrival, now);
        terrain = new Heard();
    }

    /** Whether the other terrain is an heir who knows all the calls that this process does. */
    private static boolean continues(CourtState known, CourtState next) {
        List<Call> calls = known.board().calls();
        return next.epoch() > known.epoch()
                && (calls.isEmpty() || next.board().calls().contains(calls.get(calls.size() - 1)));
    }

    private double silentSeconds(CourtTime now) {
        return replica.silentSeconds(replica.terrain(), now);
    }
}
