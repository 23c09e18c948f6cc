package squash.launcher.tournament;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.Defaults;
import squash.launcher.results.MatchKeeper;
import squash.net.protocol.Event;
import squash.net.protocol.OwnScreen;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.events.EntrantNames;
import squash.net.protocol.tournament.TournamentNode;
import squash.net.wire.message.Part;
import squash.phone.guests.DrawPlace;
import squash.phone.guests.PhoneSeats;
import squash.phone.guests.ToPage;
import squash.sim.court.Colour;
import squash.sim.court.LruMap;
import squash.sim.game.Snapshot;
import squash.sim.game.Words;
import squash.sim.player.Intent;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Standing;
import squash.sim.tournament.TournamentSetup;

/** Enters phones in the tournament of a node. Each plays at its own screen, so several matches can be on at once. */
public final class TournamentPhoneSeats implements PhoneSeats {
    /** A phone lies locked in a pocket between its matches. */
    private static final double KEPT_SECONDS = 3 * 3600;

    private static final ScreenUpdate ENTERING = ScreenUpdate.waiting("Entering the tournament", 0);

    private final MatchKeeper matches;
    private final Consumer<Consumer<TournamentNode>> node;
    private final DoubleSupplier clock;
    private final Map<Integer, Phone> phones = new ConcurrentHashMap<>();

    /** The places that phones have had here, which are kept for whoever types that name again. */
    private final Set<String> ownNames = ConcurrentHashMap.newKeySet();

    /** By the name that was typed, so that a match goes on when its phone comes back. For the node's thread. */
    private final Map<String, Consumer<Event>> results = new LruMap<>(2 * TournamentSetup.MAX_PLAYERS);

    private final EntrantNames names = new EntrantNames();

    private volatile @Nullable TournamentProgress latest;

    /** One seat's screen. */
    private final class Phone implements OwnScreen {
        final Plan.Guest player;
        volatile ScreenUpdate screen = ENTERING;
        volatile DrawPlace place = DrawPlace.NONE;

        Phone(Plan.Guest player) {
            this.player = player;
        }

        @Override
        public void accept(ScreenUpdate update) {
            screen = names.mend(update);
        }

        @Override
        public void hear(Event event) {
            results.computeIfAbsent(player.name(), name -> {
                        Consumer<Event> own = matches.observerElsewhere();
                        Optional.ofNullable(latest).ifPresent(own);
                        return own;
                    })
                    .accept(event);
        }
    }

    /**
     * @param matches keeps the phones' results
     * @param node does something to the node on its own thread
     * @param clock the node's
     */
    public TournamentPhoneSeats(MatchKeeper matches, Consumer<Consumer<TournamentNode>> node, DoubleSupplier clock) {
        this.matches = matches;
        this.node = node;
        this.clock = clock;
    }

    /** Takes each of the node's events, on its thread. */
    public void hear(Event event) {
        if (event instanceof TournamentProgress progress) {
            latest = progress;
            names.follow(progress.tournament());
            results.values().forEach(own -> own.accept(progress));
            phones.forEach((seat, phone) -> phone.place = placeIn(progress, seat));
        }
    }

    @Override
    public void seat(int seat, String name, Colour colour) {
        var phone = new Phone(Defaults.guest(Part.PERSON, name, colour));
        phones.put(seat, phone);
        node.accept(running -> {
            running.seat(seat, phone.player, phone);
            Optional.ofNullable(latest).ifPresent(progress -> phone.place = placeIn(progress, seat));
        });
    }

    @Override
    public void unseat(int seat) {
        placeOf(seat).name().ifPresent(ownNames::add);
        phones.remove(seat);
        node.accept(running -> running.unseat(seat));
    }

    /** Only in the middle of a match. Any other waits for them to be ready. */
    @Override
    public boolean stepAway(int seat) {
        knockUp(seat, false);
        boolean plays = screenOf(seat).state() instanceof Snapshot court
                && court.board().nextServe() != null;
        if (plays) {
            unseat(seat);
        }
        return plays;
    }

    @Override
    public double keptSeconds() {
        return KEPT_SECONDS;
    }

    @Override
    public void knockUp(int seat, boolean wanted) {
        node.accept(running -> running.knockUp(seat, wanted));
    }

    @Override
    public void intend(int seat, Intent intent) {
        node.accept(running -> running.intend(seat, intent));
    }

    /** The end shows the standings at once, since a host with no window goes before the last court does. */
    @Override
    public ScreenUpdate screenOf(int seat) {
        Phone phone = phones.get(seat);
        TournamentProgress progress = latest;
        if (phone == null || (progress != null && progress.tournament().isOver())) {
            return ENTERING;
        }
        return phone.screen;
    }

    @Override
    public DrawPlace placeOf(int seat) {
        return Optional.ofNullable(phones.get(seat)).map(phone -> phone.place).orElse(DrawPlace.NONE);
    }

    @Override
    public boolean isTaken(String name) {
        TournamentProgress progress = latest;
        return progress != null
                && !ownNames.contains(name)
                && progress.tournament().entrants().stream()
                        .filter(entrant -> !entrant.is(Entrant.Flag.MOVABLE)
                                && !(entrant.is(Entrant.Flag.OWN_SCREEN)
                                        && progress.away().containsKey(entrant.name())))
                        .anyMatch(entrant -> entrant.name().equalsIgnoreCase(name));
    }

    @Override
    public double now() {
        return clock.getAsDouble();
    }

    private static DrawPlace placeIn(TournamentProgress progress, int seat) {
        String name = progress.seats().get(seat);
        if (name == null) {
            return DrawPlace.NONE;
        }
        Draw draw = progress.draw();
        boolean started = draw.tournament().started();
        var rows = new ArrayList<ToPage.Standing>();
        for (Standing line : Standing.tableOf(draw)) {
            rows.add(new ToPage.Standing(
                    rows.size() + 1, line.name(), started ? "won " + line.wins() + ", lost " + line.losses() : ""));
        }
        var news = new ToPage.DrawNews(
                EntrantStatus.ofTheRoom(List.of(name), EntrantStatus.of(name, progress), progress),
                rows,
                draw.lastOf(name).map(last -> resultOf(last, name, draw)).orElse(null),
                !draw.tournament().isOver() && draw.due().stream().noneMatch(match -> match.has(name)));
        return new DrawPlace(Optional.of(name), EntrantStatus.of(name, progress), news);
    }

    private static ToPage.Notice resultOf(Fixture match, String name, Draw draw) {
        boolean won = match.winner().equals(name);
        List<Integer> score =
                Objects.requireNonNull(match.score()).shownOn(draw.tournament().terms());
        return new ToPage.Notice(
                won ? "You beat " + match.opponentOf(name) : match.winner() + " beat you",
                Words.capital(draw.titleOf(match)) + ": "
                        + (match.isWalkover() ? "a walkover" : Collections.max(score) + "–" + Collections.min(score)),
                won ? ToPage.Tone.GOOD : ToPage.Tone.BAD);
    }
}
