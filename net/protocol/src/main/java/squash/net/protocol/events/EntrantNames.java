package squash.net.protocol.events;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.ScreenUpdate;
import squash.sim.court.LruMap;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** What a tournament's entrants are called by now. A court keeps the names under which its players came to it. */
public final class EntrantNames {
    /** Of each name that an entrant has had. */
    private final Map<String, Integer> tags = new LruMap<>(4 * TournamentSetup.MAX_PLAYERS);

    private @Nullable Tournament latest;

    public void follow(Tournament tournament) {
        latest = tournament;
        tournament.entrants().forEach(entrant -> tags.put(entrant.name(), entrant.tag()));
    }

    /** Any other name stays as it is. */
    public String now(String name) {
        return Optional.ofNullable(latest)
                .flatMap(known -> known.tagged(tags.getOrDefault(name, Entrant.tagOf(name))))
                .map(Entrant::name)
                .orElse(name);
    }

    /** The same court, with the names of its players mended, in its own name too. They look as they did. */
    public ScreenUpdate mend(ScreenUpdate update) {
        if (!(update.state() instanceof Snapshot court)
                || court.players().stream()
                        .allMatch(player -> now(player.name()).equals(player.name()))) {
            return update;
        }
        String title = court.rules().setup().tournament()
                ? Stream.of(court.courtName().split(" v ", -1)).map(this::now).collect(Collectors.joining(" v "))
                : court.courtName();
        List<PlayerSnapshot> players = court.players().stream()
                .map(player -> player.named(now(player.name())))
                .toList();
        return new ScreenUpdate(
                new Snapshot(title, court.rules(), court.board(), court.balls(), players, court.locals(), court.link()),
                update.time(),
                update.at());
    }
}
