package squash.net.protocol.tournament;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.ScreenUpdate;
import squash.net.wire.message.Entry;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.ScreenState;
import squash.sim.player.Intent;
import squash.sim.rules.RosterPlayer;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;

/** Sends this process's players to the matches that are due: its entrant, and a steward's house bots. */
final class FixturePlayers {
    private final Venue venue;
    private final Id tournament;
    private final Presence presence;
    private final RecordReplica replica;
    private final Entrant own;
    private final Spectator spectator;
    private final @Nullable Consumer<ScreenUpdate> viewer;
    private final Map<String, FixturePlayer> byPlayer = new LinkedHashMap<>();
    private boolean hasNews;

    FixturePlayers(
            Venue venue,
            Id tournament,
            Presence presence,
            RecordReplica replica,
            Entrant own,
            @Nullable Consumer<ScreenUpdate> viewer) {
        this.venue = venue;
        this.tournament = tournament;
        this.presence = presence;
        this.replica = replica;
        this.own = own;
        this.viewer = viewer;
        spectator = new Spectator(venue, tournament);
    }

    /** Whether a match has done something since the last report. */
    boolean hasNews() {
        return hasNews;
    }

    boolean hasOwnMatch() {
        return byPlayer.containsKey(own.name());
    }

    List<Entry> entries(Id steward) {
        return byPlayer.values().stream()
                .map(appearance -> appearance.entry(steward))
                .toList();
    }

    void intend(Intent intent, double time) {
        FixturePlayer appearance = byPlayer.get(own.name());
        if (appearance != null && own.kind() == RosterPlayer.Kind.PERSON) {
            appearance.intend(intent, time);
        }
    }

    /** Both halves of a split network run the house bots, and only one half may say how they did. */
    void report(Draw draw, double time) {
        hasNews = false;
        for (FixturePlayer appearance : byPlayer.values()) {
            appearance
                    .result()
                    .filter(score -> draw.due().stream().anyMatch(appearance.fixture()::isThatOf))
                    .filter(score -> !appearance.player().isHouse()
                            || (replica.isSteward() && replica.leadsMostSince(appearance.endedAt(), time)))
                    .ifPresent(score -> replica.add(appearance.fixture(), score));
        }
    }

    void play(Draw draw, double time, double now) {
        List<Fixture> due = draw.due();
        for (FixturePlayer appearance : List.copyOf(byPlayer.values())) {
            String player = appearance.player().name();
            boolean isOurs =
                    draw.tournament().entrant(player).filter(this::runs).isPresent();
            boolean isDue = isOurs && due.stream().anyMatch(appearance.fixture()::isThatOf);
            appearance.act(isDue, presence, time, now);
            if (!isOurs
                    || (appearance.hasLeft() && !(isDue && appearance.result().isPresent()))) {
                appearance.leave(now);
                byPlayer.remove(player);
            }
        }
        for (Fixture fixture : due) {
            for (String player : fixture.players()) {
                Entrant entrant = draw.tournament().entrant(player).orElseThrow();
                if (runs(entrant) && !byPlayer.containsKey(player)) {
                    byPlayer.put(player, appear(draw, fixture, entrant, time, now));
                }
            }
        }
    }

    /** A window whose entrant has no match watches another. */
    void show(Draw draw, double time, double now) {
        if (viewer != null && !hasOwnMatch()) {
            Consumer<ScreenUpdate> window = viewer;
            spectator.watch(draw, own.name(), presence, time, now).ifPresent(node -> node.showTo(window));
            if (!spectator.isWatching()) {
                window.accept(new ScreenUpdate(new ScreenState.Waiting("Waiting for a match"), CourtTime.ZERO, now));
            }
        }
    }

    private boolean runs(Entrant entrant) {
        return entrant.isHouse() ? replica.isSteward() : entrant.equals(own);
    }

    private FixturePlayer appear(Draw draw, Fixture fixture, Entrant entrant, double time, double now) {
        Consumer<CourtEvent> listener =
                event -> hasNews |= event instanceof CourtEvent.Called || event instanceof CourtEvent.Ready;
        var appearance = new FixturePlayer(venue, tournament, draw.tournament(), fixture, entrant, listener, time);
        if (viewer != null && !entrant.isHouse()) {
            spectator.stop(now);
            appearance.node().showTo(viewer);
        }
        return appearance;
    }
}
