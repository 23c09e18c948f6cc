package squash.net.protocol.tournament;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.Timing;
import squash.net.protocol.node.Node;
import squash.net.wire.Groups;
import squash.net.wire.message.CourtConfig;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Part;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Racket;
import squash.sim.player.Wishes;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/** One player's part in one match: finding or founding its court, and keeping the score until it is in the record. */
final class FixturePlayer {
    /** A result stays on show for this long, which is less than a court waits before it starts another match. */
    static final double RESULT_SECONDS = 2;

    /** So that the other player does not take the court over for its last moment. */
    private static final double HOST_LEAVES_LAST_SECONDS = 0.7;

    /** A person who has not said that they are ready is taken to be, since the whole room waits. */
    private static final double KNOCK_UP_SECONDS = 5;

    private final CourtVisits visits;
    private final Fixture fixture;
    private final Entrant player;
    private final TournamentSetup setup;
    private final CourtVisits.Visit visit;
    private final @Nullable CourtConfig toFound;
    private final double startedAt;
    private Score score = Score.LOVE_ALL;
    private Id seat = Id.NOBODY;
    private double arrivedAt = Double.POSITIVE_INFINITY;
    private double endedAt = Double.POSITIVE_INFINITY;
    private @Nullable Intent told;

    FixturePlayer(
            CourtVisits visits,
            Id id,
            Tournament tournament,
            Fixture fixture,
            Entrant player,
            Consumer<Event> listener,
            double time) {
        this.visits = visits;
        this.fixture = fixture;
        this.player = player;
        setup = tournament.terms();
        startedAt = time;
        Plan.Guest guest = player.isHouse()
                ? new Plan.Guest(Part.BOT, player.name(), null, Racket.REAL_CM, setup.skill(), Plan.Updates.CHANGE)
                : visits.entrant().orElseThrow();
        toFound = hostOf(fixture, tournament).equals(player.name()) ? configOf(fixture, id, setup) : null;
        visit = visits.open(fixture.courtIn(id), guest, player.isHouse(), listener.andThen(this::count));
    }

    Fixture fixture() {
        return fixture;
    }

    Entrant player() {
        return player;
    }

    Node node() {
        return visit.node();
    }

    Optional<Score> result() {
        return Optional.of(score).filter(last -> last.isFinalOn(setup));
    }

    double endedAt() {
        return endedAt;
    }

    /** Whether it has left its court, or failed there. */
    boolean hasLeft() {
        return node().isDone();
    }

    Entry entry(Id steward) {
        Entry.Stage stage =
                hasLeft() ? Entry.Stage.WAITING : node().isOnCourt() ? Entry.Stage.ON_COURT : Entry.Stage.SEEKING_COURT;
        return new Entry(player.name(), player.kind(), steward, stage, visit.court(), score);
    }

    /** Nobody may sit out or pause, which would wipe the score or hold up the draw. */
    void intend(Intent intent, double time) {
        Wishes wishes = intent.wishes();
        boolean ready = wishes.ready() || time - arrivedAt >= KNOCK_UP_SECONDS;
        Intent allowed =
                intent.with(new Wishes(ready, false, false, wishes.freshBall(), wishes.box(), 0, null), LetRequest.NO);
        if (!allowed.equals(told)) {
            told = allowed;
            node().intend(0, allowed);
        }
    }

    void act(boolean isDue, Presence presence, double time, double now) {
        String opponent = fixture.opponentOf(player.name());
        List<Entry> theirs = presence.fresh(time)
                .filter(entry -> entry.name().equals(opponent) && entry.court().equals(visit.court()))
                .toList();
        for (Entry entry : theirs) {
            score = result().isEmpty() && entry.score().gamesPlayed() > score.gamesPlayed() ? entry.score() : score;
        }
        if (!isDue || result().isPresent()) {
            endedAt = Math.min(endedAt, time);
        } else if (node().isOnCourt()) {
            arrivedAt = Math.min(arrivedAt, time);
        } else if (toFound != null
                && time - startedAt >= Timing.HOST_AFTER
                && !hasLeft()
                && !theirs.isEmpty()
                && theirs.stream().allMatch(entry -> entry.stage() == Entry.Stage.SEEKING_COURT)) {
            // Were the opponent on the court already, this would be a player who is coming back to it.
            node().found(visit.court(), toFound, now);
        }
        if (time - endedAt >= RESULT_SECONDS + (toFound == null ? 0 : HOST_LEAVES_LAST_SECONDS)) {
            leave(now);
        }
    }

    void leave(double now) {
        visits.close(visit, now);
    }

    private void count(Event event) {
        if (event instanceof CourtEvent.Ready ready) {
            seat = ready.id();
        } else if (event instanceof CourtEvent.Called called
                && called.call().remarks().contains(Call.Remark.GAME)) {
            List<Seat> seats = called.call().score();
            if (seats.size() == 2 && result().isEmpty()) {
                boolean inOrder =
                        seats.get(0).player().equals(seat) == fixture.first().equals(player.name());
                Score next = score.afterGame(seats.get(inOrder ? 0 : 1), seats.get(inOrder ? 1 : 0));
                boolean fits = Math.max(next.firstGames(), next.secondGames()) <= setup.games();
                score = fits && (next.gamesPlayed() > score.gamesPlayed() || next.isFinalOn(setup)) ? next : score;
            }
        }
    }

    /** A house bot hosts only another, so that as little as possible rests on the steward. */
    private static String hostOf(Fixture fixture, Tournament tournament) {
        return fixture.players().stream()
                .filter(name -> !tournament.entrant(name).orElseThrow().isHouse())
                .findFirst()
                .orElse(fixture.first());
    }

    /** Matches that are on together have neighbouring numbers, and so a group each. */
    private static CourtConfig configOf(Fixture fixture, Id tournament, TournamentSetup setup) {
        int group =
                (TournamentChannel.groupOf(tournament) + 1 + fixture.number() % (Groups.COURTS - 1)) % Groups.COURTS;
        String name = Names.tidy(fixture.first() + " v " + fixture.second());
        return new CourtConfig(name, setup.matchSetup(), group, 0, 1, setup.skill(), false, false);
    }
}
