package squash.launcher.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import squash.launcher.console.LanSession;
import squash.launcher.invite.CourtPhoneSeats;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.TournamentNode;
import squash.phone.guests.PhoneSeats;
import squash.phone.messages.ToPage;
import squash.phone.screen.DrawPlace;
import squash.sim.court.Colour;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Standing;

/** Enters phones in the tournament of a node. Each plays at its own screen, so several matches can be on at once. */
public final class TournamentPhoneSeats implements PhoneSeats {
    /** A phone lies locked in a pocket between its matches. */
    private static final double KEPT_SECONDS = 3 * 3600;

    private static final ScreenUpdate ENTERING = ScreenUpdate.waiting("Entering the tournament", 0);

    private final LanSession<TournamentNode> session;
    private final Supplier<@Nullable TournamentProgress> progress;
    private final Map<Integer, ScreenUpdate> screens = new ConcurrentHashMap<>();

    /** The places that phones have had here, which are kept for whoever types that name again. */
    private final Set<String> ownNames = ConcurrentHashMap.newKeySet();

    private final Map<Integer, DrawPlace> places = new HashMap<>();
    private @Nullable TournamentProgress worded;

    public TournamentPhoneSeats(LanSession<TournamentNode> session, Supplier<@Nullable TournamentProgress> progress) {
        this.session = session;
        this.progress = progress;
    }

    @Override
    public void seat(int seat, String name, Colour colour) {
        screens.put(seat, ENTERING);
        session.tell(
                node -> node.seat(seat, CourtPhoneSeats.guest(name, colour), update -> screens.replace(seat, update)));
    }

    @Override
    public void unseat(int seat) {
        placeOf(seat).name().ifPresent(ownNames::add);
        screens.remove(seat);
        session.tell(node -> node.unseat(seat));
    }

    /** Only in the middle of a match. Any other waits for them to be ready. */
    @Override
    public boolean stepAway(int seat) {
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
    public void intend(int seat, Intent intent) {
        session.tell(node -> node.intend(seat, intent));
    }

    @Override
    public ScreenUpdate screenOf(int seat) {
        return screens.getOrDefault(seat, ENTERING);
    }

    @Override
    public synchronized DrawPlace placeOf(int seat) {
        TournamentProgress latest = progress.get();
        if (latest == null) {
            return DrawPlace.NONE;
        }
        if (!latest.equals(worded)) {
            worded = latest;
            places.clear();
        }
        return places.computeIfAbsent(seat, number -> placeIn(latest, number));
    }

    @Override
    public boolean isTaken(String name) {
        TournamentProgress latest = progress.get();
        return latest != null
                && !ownNames.contains(name)
                && latest.tournament().entrants().stream()
                        .filter(entrant -> !entrant.is(Entrant.Flag.MOVABLE)
                                && !(entrant.is(Entrant.Flag.OWN_SCREEN)
                                        && latest.away().containsKey(entrant.name())))
                        .anyMatch(entrant -> entrant.name().equalsIgnoreCase(name));
    }

    @Override
    public double now() {
        return session.now();
    }

    private static DrawPlace placeIn(TournamentProgress progress, int seat) {
        String name = progress.seats().get(seat);
        if (name == null) {
            return DrawPlace.NONE;
        }
        boolean started = progress.tournament().started();
        var rows = new ArrayList<ToPage.Standing>();
        for (Standing line : Standing.tableOf(progress.draw())) {
            rows.add(new ToPage.Standing(
                    rows.size() + 1, line.name(), started ? "won " + line.wins() + ", lost " + line.losses() : ""));
        }
        return new DrawPlace(Optional.of(name), EntrantStatus.of(name, progress), rows);
    }
}
