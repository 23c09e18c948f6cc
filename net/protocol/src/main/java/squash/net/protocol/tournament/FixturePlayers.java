package squash.net.protocol.tournament;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.ScreenUpdate;
import squash.net.wire.message.Entry;
import squash.sim.court.Id;
import squash.sim.player.Intent;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;

/** Sends this process's players to the matches that are due: its entrant, and a steward's house bots. */
final class FixturePlayers {
    private final CourtVisits visits;
    private final Id tournament;
    private final Presence presence;
    private final TournamentReplica replica;
    private final TournamentKeys keys;
    private final Entrant own;
    private final @Nullable Spectator spectator;
    private final Map<String, FixturePlayer> byPlayer = new LinkedHashMap<>();
    private boolean hasNews;

    FixturePlayers(
            CourtVisits visits,
            Id tournament,
            Presence presence,
            TournamentReplica replica,
            TournamentKeys keys,
            Entrant own,
            @Nullable Consumer<ScreenUpdate> viewer) {
        this.visits = visits;
        this.tournament = tournament;
        this.presence = presence;
        this.replica = replica;
        this.keys = keys;
        this.own = own;
        spectator = viewer == null ? null : new Spectator(visits, tournament, keys, viewer);
    }

    /** Whether a match has done something since the last report. */
    boolean hasNews() {
        return hasNews;
    }

    boolean hasOwnMatch() {
        return byPlayer.containsKey(own.name());
    }

    List<Entry> entries() {
        return byPlayer.values().stream().map(local -> local.entry(replica)).toList();
    }

    void intend(Intent intent, double time) {
        FixturePlayer local = byPlayer.get(own.name());
        if (local != null && own.kind() == RosterPlayer.Kind.PERSON) {
            local.intend(intent, time);
        }
    }

    /** Both halves of a split network run the house bots, and only one half may say how they did. */
    void report(Draw draw, double time) {
        hasNews = false;
        for (FixturePlayer local : byPlayer.values()) {
            local.result()
                    .filter(score -> draw.isDue(local.fixture()))
                    .filter(score -> !local.player().isHouse() || replica.leadsMostSince(local.endedAt(), time))
                    .ifPresent(score -> replica.add(local.fixture(), score));
        }
    }

    void play(Draw draw, double time, double now) {
        for (FixturePlayer local : List.copyOf(byPlayer.values())) {
            String player = local.player().name();
            boolean isOurs =
                    draw.tournament().entrant(player).filter(this::runs).isPresent();
            boolean isDue = isOurs && draw.isDue(local.fixture());
            local.act(isDue, replica.soFar(local.fixture().courtIn(tournament)), presence, time, now);
            if (!isOurs || (local.hasLeft() && !(isDue && local.result().isPresent()))) {
                local.leave(now);
                byPlayer.remove(player);
            }
        }
        for (Fixture fixture : draw.due()) {
            for (String player : fixture.players()) {
                Entrant entrant = draw.tournament().entrant(player).orElseThrow();
                if (runs(entrant) && !byPlayer.containsKey(player)) {
                    byPlayer.put(player, sendTo(draw, fixture, entrant, time, now));
                }
            }
        }
    }

    /** A window whose entrant has no match watches another. */
    void show(Draw draw, double time, double now) {
        if (spectator != null && !hasOwnMatch()) {
            spectator.watch(draw, own.name(), presence, time, now);
        }
    }

    private boolean runs(Entrant entrant) {
        return entrant.isHouse() ? replica.isSteward() : entrant.equals(own);
    }

    private FixturePlayer sendTo(Draw draw, Fixture fixture, Entrant entrant, double time, double now) {
        Consumer<Event> listener =
                event -> hasNews |= event instanceof CourtEvent.Called || event instanceof CourtEvent.Ready;
        var local = new FixturePlayer(
                visits, tournament, draw.tournament(), fixture, keys.accessTo(fixture), entrant, listener, time);
        if (spectator != null && !entrant.isHouse()) {
            spectator.giveWayTo(local.node(), now);
        }
        return local;
    }
}
