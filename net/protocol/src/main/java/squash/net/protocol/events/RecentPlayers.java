package squash.net.protocol.events;

import java.util.Map;
import java.util.Optional;
import squash.net.protocol.CourtEvent;
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.player.Motion;
import squash.sim.tournament.Tournament;

/** Who has been on a court lately, and where they went. A rally's call may come after its player has left. */
final class RecentPlayers {
    private static final int MAX_PLAYERS = 2 * Member.MAX_OF_A_KIND;

    private final Map<Id, CourtEvent.Joined> joined = new LruMap<>(MAX_PLAYERS);
    private final Map<Id, Integer> levels = new LruMap<>(MAX_PLAYERS);
    private final Map<Id, MovementHistory> movements = new LruMap<>(MAX_PLAYERS);

    private final EntrantNames names = new EntrantNames();
    private Map<String, Integer> houseBots = Map.of();

    /** A tournament's house bots join its courts as guests, so only its record has their levels. */
    void follow(Tournament tournament) {
        houseBots = tournament.houseBots();
        names.follow(tournament);
    }

    void joined(CourtEvent.Joined player) {
        if (player.part().plays()) {
            joined.put(player.id(), player);
        }
    }

    /** Asking for those on the roster keeps them among the recent. */
    void follow(CourtState state) {
        for (Member member : state.roster()) {
            joined.computeIfPresent(member.id(), (id, known) -> known);
            if (member.isBot() && member.isRunByTheTerrain()) {
                levels.put(member.id(), state.charter().skill());
            }
        }
    }

    void moved(Id player, Motion motion, CourtTime sentAt) {
        movements
                .computeIfAbsent(player, first -> new MovementHistory(motion, sentAt))
                .hear(motion, sentAt);
    }

    Optional<PlayerTally.Identity> identityOf(Id id) {
        return Optional.ofNullable(joined.get(id))
                .map(player -> new PlayerTally.Identity(
                        player.name().isEmpty() ? player.colour().label() : names.now(player.name()),
                        player.colour(),
                        player.part() == Part.BOT,
                        levels.getOrDefault(id, houseBots.getOrDefault(names.now(player.name()), 0))));
    }

    Optional<MovementHistory> movementsOf(Id id) {
        return Optional.ofNullable(movements.get(id));
    }
}
