package squash.sim.bot;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.Athlete;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.interference.MoveLog;
import squash.sim.interference.Track;
import squash.sim.judge.Claimant;
import squash.sim.player.Intent;
import squash.sim.player.Racket;
import squash.sim.player.Strike;
import squash.sim.rules.RosterPlayer;

/** A player in a rehearsal: an athlete, and the mind that leads it unless its intents come from outside. */
final class OfflinePlayer {
    private final Id id;
    private final String name;
    private final Colour colour;
    private final RosterPlayer.Kind kind;
    private final Racket racket;
    private final Athlete athlete;
    private final @Nullable Bot mind;
    private final MoveLog moves;
    private Intent intent = Intent.IDLE;

    OfflinePlayer(
            Id id,
            String name,
            Colour colour,
            RosterPlayer.Kind kind,
            Racket racket,
            Athlete athlete,
            @Nullable Bot mind) {
        this.id = id;
        this.name = name;
        this.colour = colour;
        this.kind = kind;
        this.racket = racket;
        this.athlete = athlete;
        this.mind = mind;
        moves = new MoveLog(racket.legs());
    }

    Colour colour() {
        return colour;
    }

    CourtTime wakeAt() {
        return athlete.wakeAt();
    }

    Claimant claimant(CourtTime now) {
        return new Claimant(id, racket, athlete.motion(), now);
    }

    RosterPlayer entrant() {
        return new RosterPlayer(id, kind, false, athlete.wishes());
    }

    PlayerSnapshot sight() {
        boolean bot = kind != RosterPlayer.Kind.PERSON;
        return new PlayerSnapshot(
                id,
                name,
                colour,
                bot,
                racket,
                athlete.motion(),
                athlete.preparing(),
                athlete.body(),
                athlete.wishes(),
                false,
                null);
    }

    Snapshot view(Snapshot court) {
        return view(court, 0);
    }

    Snapshot view(Snapshot court, int seat) {
        return court.seating(seat, sight(), athlete);
    }

    void intend(Intent next) {
        intent = next;
    }

    void think(Snapshot court, CourtTime now) {
        if (mind != null) {
            intent = mind.think(view(court), now);
        }
    }

    List<Strike> step(Snapshot court, CourtTime now) {
        List<Strike> strikes = athlete.step(court, intent, now);
        if (court.rules().setup().interference()) {
            moves.hear(athlete.motion().latest(), now);
        }
        return strikes;
    }

    Optional<Track> track() {
        return moves.track();
    }
}
