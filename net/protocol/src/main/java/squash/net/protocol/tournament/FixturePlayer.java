package squash.net.protocol.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.MatchSoFar;
import squash.sim.tournament.Score;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;

/**
 * One player's part in one match, or that of two at one window: finding or founding its court, and keeping the score
 * until it is in the record.
 */
final class FixturePlayer {
    /** A result stays on show for this long, which is less than a court waits before it starts another match. */
    static final double RESULT_SECONDS = 2;

    /** So that the other player does not take the court over for its last moment. */
    private static final double HOST_LEAVES_LAST_SECONDS = 0.7;

    private final CourtVisits visits;
    private final List<Player> players;
    private final TournamentSetup setup;
    private final CourtVisits.Visit visit;
    private final @Nullable CourtConfig toFound;
    private final double startedAt;
    private final String joinedAs;
    private MatchSoFar match = MatchSoFar.NOT_BEGUN;
    private Fixture fixture;
    private Tournament tournament;
    private Id seat = Id.NOBODY;
    private boolean hasBegun;
    private double endedAt = Double.POSITIVE_INFINITY;
    private final Map<Integer, Intent> told = new HashMap<>();

    /** An entrant of this process. A house bot has no seat. */
    record Player(int tag, LocalEntrants.@Nullable Local local) {
        int seat() {
            return local == null ? 0 : local.number;
        }

        boolean isAtTheWindow() {
            return local != null && local.screen == null;
        }
    }

    /** Two players are in their fixture's order. */
    FixturePlayer(
            CourtVisits visits,
            Id id,
            Tournament tournament,
            Fixture fixture,
            Plan.Access access,
            List<Player> players,
            Consumer<Event> listener,
            double time) {
        this.visits = visits;
        this.fixture = fixture;
        this.players = players;
        this.tournament = tournament;
        setup = tournament.terms();
        startedAt = time;
        var guests = new LinkedHashMap<Integer, Plan.Guest>();
        for (Player player : players) {
            String name = entrantOf(player).name();
            guests.put(
                    player.seat(),
                    player.local() == null
                            ? new Plan.Guest(Part.BOT, name, null, Racket.REAL_CM, setup.skill(), Plan.Updates.CHANGE)
                                    .playing(setup.style())
                            : player.local().guest.named(name));
        }
        joinedAs = entrantOf(players.get(0)).name();
        toFound =
                hostOf(fixture, tournament).equals(joinedAs) ? configOf(fixture, id, setup, visits.isPrivate()) : null;
        visit = visits.open(
                fixture.courtIn(id), access, guests, players.get(0).isAtTheWindow(), listener.andThen(this::count));
    }

    Fixture fixture() {
        return fixture;
    }

    List<Player> players() {
        return players;
    }

    /** Takes the names that its players have by now. */
    void follow(Draw draw) {
        draw.find(fixture).ifPresent(same -> {
            fixture = same;
            tournament = draw.tournament();
        });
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

    Stream<Entry> entries(TournamentReplica replica) {
        return players.stream().map(player -> {
            Entrant entrant = entrantOf(player);
            return replica.entry(entrant.name(), entrant.kind(), stageOf(player), visit.court(), match)
                    .with(player.local() != null && !player.isAtTheWindow(), null);
        });
    }

    /** Passes on what its people do. Nobody may sit out or pause, which would wipe the score or hold up the draw. */
    void steer() {
        for (Player player : players) {
            LocalEntrants.Local local = player.local();
            if (local != null && local.kind() == RosterPlayer.Kind.PERSON) {
                Wishes wishes = local.intent.wishes();
                Intent allowed = local.intent.with(
                        new Wishes(wishes.ready(), false, false, wishes.freshBall(), wishes.box(), 0, null),
                        LetRequest.NO);
                if (!allowed.equals(told.put(local.number, allowed))) {
                    node().intend(local.number, allowed);
                }
            }
        }
    }

    /** {@code recorded} is how far the record has the match, which may be further than this process has seen. */
    void act(boolean isDue, MatchSoFar recorded, Presence presence, double time, double now) {
        List<Entry> theirs = presence.fresh(time)
                .filter(entry ->
                        entry.name().equals(opponent().name()) && entry.court().equals(visit.court()))
                .toList();
        match = result().isEmpty() ? match.orFurther(recorded) : match;
        if (!isDue || result().isPresent()) {
            endedAt = Math.min(endedAt, time);
        } else if (toFound != null
                && !node().isOnCourt()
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

    private Entry.Stage stageOf(Player player) {
        if (hasLeft() || !node().isOnCourt()) {
            return hasLeft() ? Entry.Stage.WAITING : Entry.Stage.SEEKING_COURT;
        }
        LocalEntrants.Local local = player.local();
        return hasBegun
                        || local == null
                        || local.kind() == RosterPlayer.Kind.BOT
                        || local.intent.wishes().ready()
                ? Entry.Stage.ON_COURT
                : Entry.Stage.KNOCKING_UP;
    }

    private Entrant entrantOf(Player player) {
        return tournament.tagged(player.tag()).orElseThrow();
    }

    /** Of the first player here. */
    private Entrant opponent() {
        return tournament
                .entrant(isFirst() ? fixture.second() : fixture.first())
                .orElseThrow();
    }

    private void count(Event event) {
        if (event instanceof CourtEvent.Ready ready && players.size() == 1) {
            seat = ready.id();
        } else if (event instanceof CourtEvent.Joined joined
                && players.size() > 1
                && joined.name().equals(joinedAs)) {
            seat = joined.id();
        } else if (event instanceof Event.StateChanged changed) {
            hasBegun |= changed.state().board().phase() == Board.Phase.PLAY;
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
        return fixture.pairing().first() == players.get(0).tag();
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
        for (Entrant entrant : List.of(entrantOf(players.get(0)), opponent())) {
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
                    CourtTime.ZERO,
                    0));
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

    /** Matches that are on together mostly have neighbouring numbers, and so a group each. */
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
