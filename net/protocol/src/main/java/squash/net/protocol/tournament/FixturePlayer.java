package squash.net.protocol.tournament;

import java.util.ArrayList;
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
import squash.net.wire.message.CourtState;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Member;
import squash.net.wire.message.Part;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Names;
import squash.sim.player.Intent;
import squash.sim.player.LetRequest;
import squash.sim.player.Racket;
import squash.sim.player.ServiceBox;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Seat;
import squash.sim.rules.Start;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.MatchSoFar;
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
    private MatchSoFar match = MatchSoFar.NOT_BEGUN;
    private final Entrant opponent;
    private Id seat = Id.NOBODY;
    private double arrivedAt = Double.POSITIVE_INFINITY;
    private double endedAt = Double.POSITIVE_INFINITY;
    private @Nullable Intent told;

    FixturePlayer(
            CourtVisits visits,
            Id id,
            Tournament tournament,
            Fixture fixture,
            Plan.Access access,
            Entrant player,
            Consumer<Event> listener,
            double time) {
        this.visits = visits;
        this.fixture = fixture;
        this.player = player;
        opponent = tournament.entrant(fixture.opponentOf(player.name())).orElseThrow();
        setup = tournament.terms();
        startedAt = time;
        Plan.Guest guest = player.isHouse()
                ? new Plan.Guest(Part.BOT, player.name(), null, Racket.REAL_CM, setup.skill(), Plan.Updates.CHANGE)
                        .playing(setup.style())
                : visits.entrant().orElseThrow();
        toFound = hostOf(fixture, tournament).equals(player.name())
                ? configOf(fixture, id, setup, visits.isPrivate())
                : null;
        visit = visits.open(fixture.courtIn(id), access, guest, player.isHouse(), listener.andThen(this::count));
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
        return Optional.of(match.games()).filter(last -> last.isFinalOn(setup));
    }

    double endedAt() {
        return endedAt;
    }

    /** Whether it has left its court, or failed there. */
    boolean hasLeft() {
        return node().isDone();
    }

    Entry entry(TournamentReplica replica) {
        Entry.Stage stage =
                hasLeft() ? Entry.Stage.WAITING : node().isOnCourt() ? Entry.Stage.ON_COURT : Entry.Stage.SEEKING_COURT;
        return replica.entry(player.name(), player.kind(), stage, visit.court(), match);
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

    /** {@code recorded} is how far the record has the match, which may be further than this process has seen. */
    void act(boolean isDue, MatchSoFar recorded, Presence presence, double time, double now) {
        List<Entry> theirs = presence.fresh(time)
                .filter(entry ->
                        entry.name().equals(opponent.name()) && entry.court().equals(visit.court()))
                .toList();
        match = result().isEmpty() ? match.orFurther(recorded) : match;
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
            CourtConfig config = toFound;
            node().found(visit.court(), terrain -> resumed(CourtState.empty(config, terrain)), now);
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
                && called.call().score().size() == 2
                && result().isEmpty()) {
            List<Seat> seats = called.call().score();
            boolean inOrder = seats.get(0).player().equals(seat) == isFirst();
            Seat first = seats.get(inOrder ? 0 : 1);
            Seat second = seats.get(inOrder ? 1 : 0);
            Score games = match.games();
            if (called.call().remarks().contains(Call.Remark.GAME)) {
                var next = new MatchSoFar(games.afterGame(first, second), 0, 0);
                boolean isNews = next.games().gamesPlayed() > games.gamesPlayed()
                        || next.games().isFinalOn(setup);
                match = isNews && next.isPossibleIn(setup) ? next : match;
            } else if (first.games() + second.games() == games.gamesPlayed()) {
                match = match.orFurther(new MatchSoFar(
                        games,
                        Math.min(Score.MAX_POINTS, first.points()),
                        Math.min(Score.MAX_POINTS, second.points())));
            }
        }
    }

    private boolean isFirst() {
        return fixture.first().equals(player.name());
    }

    /**
     * If both players have been away, their court has ended. It begins again with their seats kept, the host's first.
     */
    private CourtState resumed(CourtState empty) {
        if (match.equals(MatchSoFar.NOT_BEGUN)) {
            return empty;
        }
        var roster = new ArrayList<Member>();
        var seats = new ArrayList<Seat>();
        for (Entrant entrant : List.of(player, opponent)) {
            var id = new Id(visit.court().value() + roster.size() + 1);
            Part part = entrant.kind() == RosterPlayer.Kind.PERSON ? Part.PERSON : Part.BOT;
            roster.add(new Member(
                    id,
                    id,
                    part,
                    Member.Standing.AWAY,
                    roster.isEmpty() ? Colour.RED : Colour.BLUE,
                    Racket.REAL_CM,
                    null,
                    null,
                    CourtTime.ZERO));
            seats.add(
                    fixture.first().equals(entrant.name())
                            ? new Seat(id, match.firstPoints(), match.games().firstGames(), roster.size())
                            : new Seat(id, match.secondPoints(), match.games().secondGames(), roster.size()));
        }
        var serve = new Start.Serve(
                List.of(roster.get(0).id()), List.of(roster.get(1).id()), ServiceBox.RIGHT, true);
        return new CourtState(
                empty.charter(),
                empty.terrain(),
                0,
                0,
                0,
                roster,
                Board.withNoLine(
                        Board.Phase.PAUSED, seats, List.of(), List.of(), List.of(), 0, CourtTime.ZERO, serve, null));
    }

    /** A house bot hosts only another, so that as little as possible rests on the steward. */
    private static String hostOf(Fixture fixture, Tournament tournament) {
        return fixture.players().stream()
                .filter(name -> !tournament.entrant(name).orElseThrow().isHouse())
                .findFirst()
                .orElse(fixture.first());
    }

    /** Matches that are on together have neighbouring numbers, and so a group each. */
    private static CourtConfig configOf(Fixture fixture, Id tournament, TournamentSetup setup, boolean isPrivate) {
        int group =
                (TournamentChannel.groupOf(tournament) + 1 + fixture.number() % (Groups.COURTS - 1)) % Groups.COURTS;
        // Anyone can read a court's name.
        String name = isPrivate
                ? Names.numbered(setup.name(), fixture.number() + 1, Names.MAX_TITLE_BYTES)
                : Names.tidyTitle(fixture.first() + " v " + fixture.second());
        return new CourtConfig(name, setup.matchSetup(), group, 0, 1, setup.skill(), setup.style(), false, false);
    }
}
