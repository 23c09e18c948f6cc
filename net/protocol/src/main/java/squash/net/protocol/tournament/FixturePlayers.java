package squash.net.protocol.tournament;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.OwnScreen;
import squash.net.protocol.ScreenUpdate;
import squash.net.wire.message.Entry;
import squash.sim.player.Intent;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.MatchSoFar;

/** Sends this process's players to the matches that are due: its entrants, and a steward's house bots. */
final class FixturePlayers {
    private static final String WAITING = "Waiting for a match";

    private final CourtVisits visits;
    private final TournamentChannel channel;
    private final Presence presence;
    private final TournamentReplica replica;
    private final ResultBook book;
    private final TournamentKeys keys;
    private final LocalEntrants locals;
    private final @Nullable Spectator spectator;
    private final List<FixturePlayer> playing = new ArrayList<>();
    private final KnockUps knockUps;
    private boolean hasNews;

    FixturePlayers(
            CourtVisits visits,
            TournamentChannel channel,
            Presence presence,
            TournamentReplica replica,
            TournamentKeys keys,
            LocalEntrants locals,
            @Nullable Consumer<ScreenUpdate> viewer) {
        this.visits = visits;
        this.channel = channel;
        this.presence = presence;
        this.replica = replica;
        book = replica.book();
        this.keys = keys;
        this.locals = locals;
        knockUps = new KnockUps(visits);
        spectator = viewer == null ? null : new Spectator(visits, channel.tournament(), keys, viewer);
    }

    /** Whether a match has done something since the last report. */
    boolean hasNews() {
        return hasNews;
    }

    Optional<FixturePlayer> matchOf(LocalEntrants.Local local) {
        return playing.stream()
                .filter(match -> match.players().stream().anyMatch(player -> local.equals(player.local())))
                .findFirst();
    }

    List<Entry> entries() {
        return playing.stream().flatMap(match -> match.entries(replica)).toList();
    }

    /** What is meant for a knock-up never reaches a match, where it might say that they are ready. */
    void intend(LocalEntrants.Local local, Intent intent) {
        local.intent = knockUps.intend(local, intent) ? Intent.IDLE : intent;
        matchOf(local).ifPresent(FixturePlayer::steer);
    }

    /** Both halves of a split network run the house bots, and only one half may say how they did. */
    void report(double time) {
        hasNews = false;
        for (FixturePlayer match : playing) {
            match.result()
                    .filter(score -> book.draw().isDue(match.fixture()))
                    .filter(score ->
                            match.players().get(0).local() != null || replica.leadsMostSince(match.endedAt(), time))
                    .ifPresent(score -> book.hold(book.known().with(match.fixture(), score)));
        }
    }

    void play(double time, double now) {
        Draw draw = book.draw();
        for (FixturePlayer match : List.copyOf(playing)) {
            match.follow(draw);
            boolean isOurs = partiesTo(match.fixture()).contains(match.players());
            boolean isDue = isOurs && draw.isDue(match.fixture());
            match.act(
                    isDue,
                    book.unfinished().getOrDefault(match.fixture().courtIn(channel.tournament()), MatchSoFar.NOT_BEGUN),
                    presence,
                    time,
                    now);
            if (!isOurs || (match.hasLeft() && !(isDue && match.result().isPresent()))) {
                match.leave(now);
                playing.remove(match);
            }
        }
        for (Fixture fixture : draw.due()) {
            for (List<FixturePlayer.Player> party : partiesTo(fixture)) {
                if (playing.stream()
                        .flatMap(match -> match.players().stream())
                        .noneMatch(busy -> party.contains(busy)
                                || (busy.isAtTheWindow() && party.get(0).isAtTheWindow()))) {
                    playing.add(sendTo(fixture, party, time, now));
                }
            }
        }
        playing.forEach(FixturePlayer::steer);
    }

    /** A window that has no match watches another, or else its first entrant knocks up, as may anyone with a screen. */
    void show(boolean prefersAKnockUp, double time, double now) {
        Draw draw = book.draw();
        var alone = new LinkedHashMap<LocalEntrants.Local, Consumer<ScreenUpdate>>();
        if (spectator != null
                && playing.stream().noneMatch(match -> match.players().get(0).isAtTheWindow())) {
            LocalEntrants.Local first = locals.seated().stream()
                    .filter(local -> local.screen == null)
                    .findFirst()
                    .orElse(null);
            boolean watches = spectator.show(draw, first, prefersAKnockUp, presence, time, now);
            if (!watches && first != null) {
                alone.put(first, spectator.window);
            } else if (!watches) {
                spectator.window.accept(ScreenUpdate.waiting(WAITING, now));
            }
        }
        for (LocalEntrants.Local local : locals.seated()) {
            if (local.wantsAKnockUp) {
                local.wantsAKnockUp =
                        !book.agreed().isOver() && draw.due().stream().noneMatch(match -> match.has(local.name()));
            }
            if (local.screen != null && matchOf(local).isEmpty()) {
                if (local.wantsAKnockUp) {
                    alone.put(local, local.screen);
                } else {
                    local.screen.accept(ScreenUpdate.waiting(WAITING, now));
                }
            }
        }
        knockUps.giveTo(alone, book.known().terms(), now);
    }

    /** This process's players in that match. Two at its window go together, and any other alone. */
    private List<List<FixturePlayer.Player>> partiesTo(Fixture fixture) {
        List<FixturePlayer.Player> own = Stream.of(
                        fixture.pairing().first(), fixture.pairing().second())
                .flatMap(tag -> book.known().tagged(tag).flatMap(this::playerOf).stream())
                .toList();
        return own.size() == 2 && own.stream().allMatch(FixturePlayer.Player::isAtTheWindow)
                ? List.of(own)
                : own.stream().map(List::of).toList();
    }

    private Optional<FixturePlayer.Player> playerOf(Entrant entrant) {
        if (entrant.isHouse()) {
            return Optional.of(new FixturePlayer.Player(entrant.tag(), null)).filter(bot -> replica.isSteward());
        }
        return locals.seated().stream()
                .filter(local -> local.placeIn(book.known(), channel.voice()).equals(Optional.of(entrant)))
                .findFirst()
                .map(local -> new FixturePlayer.Player(entrant.tag(), local));
    }

    private FixturePlayer sendTo(Fixture fixture, List<FixturePlayer.Player> party, double time, double now) {
        Consumer<Event> listener =
                event -> hasNews |= event instanceof CourtEvent.Called || event instanceof CourtEvent.Ready;
        LocalEntrants.Local local = party.get(0).local();
        OwnScreen screen = local == null ? null : local.screen;
        var match = new FixturePlayer(
                visits,
                channel.tournament(),
                book.known(),
                fixture,
                keys.accessTo(fixture),
                party,
                screen == null ? listener : listener.andThen(screen::hear),
                time);
        if (screen != null) {
            match.node().showTo(screen);
        } else if (local != null && spectator != null) {
            spectator.giveWayTo(match.node(), now);
        }
        return match;
    }
}
