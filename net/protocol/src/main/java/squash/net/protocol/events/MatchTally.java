package squash.net.protocol.events;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtEvent;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** One match's sums, a call at a time. Calls carry the whole score, so they also say where a match begins. */
final class MatchTally {
    /** Doubles takes substitutes. */
    private static final int MAX_PLAYERS = 32;

    private final CourtEvent.Ready court;
    private final Map<Id, PlayerTally> players = new LinkedHashMap<>();

    /** By the number of games that came before. */
    private final NavigableMap<Integer, MatchStats.Game> games = new TreeMap<>();

    private final NavigableMap<Integer, MatchStats.Game> headStarts = new TreeMap<>();

    private @Nullable Call last;
    private Score score = Score.LOVE;
    private int rallies;
    private int longest;
    private boolean whole = true;
    private int walkoverTo;
    private CourtTime begunAt = CourtTime.ZERO;

    /** The games of the two sides, and the rallies that each has won in this one. */
    private record Score(MatchStats.Game games, MatchStats.Game points) {
        static final MatchStats.Game NONE = new MatchStats.Game(0, 0);
        static final Score LOVE = new Score(NONE, NONE);

        int gamesPlayed() {
            return games.first() + games.second();
        }

        boolean leadsTo(Score later) {
            return games.equals(later.games) ? isAtMost(points, later.points) : isAtMost(games, later.games);
        }

        private static boolean isAtMost(MatchStats.Game one, MatchStats.Game other) {
            return one.first() <= other.first() && one.second() <= other.second();
        }
    }

    MatchTally(CourtEvent.Ready court) {
        this.court = court;
    }

    /** Whether this call can be a later one of the same match. */
    boolean goesOnWith(Call call) {
        List<Seat> known = call.score().stream()
                .filter(seat -> players.containsKey(seat.player()))
                .toList();
        // Only a side of two takes substitutes.
        boolean samePlayers =
                (known.size() == call.score().size() || call.score().size() > 2)
                        && known.stream()
                                .allMatch(seat -> Objects.requireNonNull(players.get(seat.player()))
                                                .side()
                                        == seat.side());
        return samePlayers && players.size() < MAX_PLAYERS && score.leadsTo(scoreBefore(call));
    }

    void add(Call call, CourtTime matchBegunAt, RallyLog rally, RecentPlayers recent) {
        begunAt = matchBegunAt;
        call.score().forEach(seat -> players.computeIfAbsent(seat.player(), id -> new PlayerTally(id, seat.side())));
        Score before = scoreBefore(call);
        boolean followsOn = before.equals(score) && (last == null || call.number() == last.number() + 1);
        whole &= followsOn
                && rally.isWhole()
                && (rally.length() > 0 || call.verdict().winner() == null);
        countShots(call, rally);
        countSteps(call, rally, recent, followsOn);
        Score after = scoreAfter(call);
        int game = Math.min(before.gamesPlayed(), 2 * Setup.MAX_GAMES);
        games.put(game, bySide(call, Seat::points));
        headStarts.put(game, bySide(call, Seat::headStart));
        score = call.remarks().contains(Call.Remark.GAME) ? new Score(after.games(), Score.NONE) : after;
        rallies++;
        longest = Math.max(longest, rally.length());
        last = call;
    }

    void missed() {
        whole = false;
    }

    void givenUpTo(int side) {
        walkoverTo = side;
    }

    /** Only after the first call. */
    MatchStats stats() {
        Call end = Objects.requireNonNull(last);
        int winningSide = end.remarks().contains(Call.Remark.MATCH) ? winningSideOf(end) : 0;
        var each = new ArrayList<PlayerStats>();
        players.forEach((id, player) -> each.add(player.stats(
                games.values().stream().mapToInt(game -> game.of(player.side())).sum(),
                score.games().of(player.side()),
                end.score().stream().noneMatch(seat -> seat.player().equals(id)))));
        each.sort(Comparator.comparing(PlayerStats::side));
        return new MatchStats(
                court.court(),
                court.courtName(),
                (Setup.Match) court.setup(),
                begunAt,
                each,
                List.copyOf(games.values()),
                List.copyOf(headStarts.values()),
                rallies,
                longest,
                winningSide,
                walkoverTo,
                whole && winningSide != 0);
    }

    private void countShots(Call call, RallyLog rally) {
        for (RallyLog.Shot shot : rally.shots()) {
            PlayerTally striker = players.get(shot.stroke().by());
            if (striker != null) {
                striker.played(
                        shot,
                        shot.stroke().number() == rally.length()
                                ? call.verdict().why()
                                : null);
            }
        }
    }

    /** The walk from one rally to the next counts as running, but standing on the T meanwhile counts for nothing. */
    private void countSteps(Call call, RallyLog rally, RecentPlayers recent, boolean followsOn) {
        CourtTime end = call.verdict().at();
        CourtTime serve =
                rally.shots().isEmpty() ? end : rally.shots().get(0).stroke().at();
        for (Seat seat : call.score()) {
            PlayerTally player = Objects.requireNonNull(players.get(seat.player()));
            CourtTime from = followsOn
                            && last != null
                            && !Seat.sideOf(last.score(), seat.player()).isEmpty()
                    ? last.verdict().at()
                    : serve;
            recent.identityOf(seat.player()).ifPresent(player::is);
            recent.movementsOf(seat.player())
                    .ifPresent(path -> player.ran(path.metresBetween(from, end), path.secondsOnTheT(serve, end)));
        }
    }

    private static Score scoreBefore(Call call) {
        Score after = scoreAfter(call);
        int side = winningSideOf(call);
        return new Score(
                less(after.games(), call.remarks().contains(Call.Remark.GAME) ? side : 0), less(after.points(), side));
    }

    private static Score scoreAfter(Call call) {
        return new Score(bySide(call, Seat::games), bySide(call, Seat::ralliesWon));
    }

    private static MatchStats.Game bySide(Call call, ToIntFunction<Seat> number) {
        int[] sides = new int[3];
        call.score().forEach(seat -> sides[seat.side()] = number.applyAsInt(seat));
        return new MatchStats.Game(sides[1], sides[2]);
    }

    private static int winningSideOf(Call call) {
        return Seat.sideOf(call.score(), call.verdict().winner()).stream()
                .mapToInt(Seat::side)
                .findFirst()
                .orElse(0);
    }

    private static MatchStats.Game less(MatchStats.Game game, int side) {
        return new MatchStats.Game(game.first() - (side == 1 ? 1 : 0), game.second() - (side == 2 ? 1 : 0));
    }
}
