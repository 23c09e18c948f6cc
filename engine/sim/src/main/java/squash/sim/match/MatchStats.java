package squash.sim.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/**
 * One match, or as much of it as was seen.
 *
 * @param begunAt on the court clock, which with the court's id names the match
 * @param players by side, with any substitutes
 * @param games the last score seen of each game, in order
 * @param headStarts the points that a handicap gave each side in each of those games
 * @param rallies how many were called, lets too
 * @param longest the most strikes in one rally
 * @param winningSide 1 or 2, or 0 if its end was not seen
 * @param walkoverTo the side that was left when the other gave up, or 0
 * @param complete whether every contact was seen, from the first serve to the last call
 */
public record MatchStats(
        Id court,
        String courtName,
        Setup.Match setup,
        CourtTime begunAt,
        List<PlayerStats> players,
        List<Game> games,
        List<Game> headStarts,
        int rallies,
        int longest,
        int winningSide,
        int walkoverTo,
        boolean complete) {
    /** The points of side 1 and of side 2. */
    public record Game(int first, int second) {
        public int of(int side) {
            return side == 1 ? first : second;
        }
    }

    public MatchStats {
        players = List.copyOf(players);
        games = List.copyOf(games);
        headStarts = List.copyOf(headStarts);
    }

    /** Whether a side had a head start in any game. */
    public boolean hadAHandicap() {
        return headStarts.stream().anyMatch(given -> given.first() + given.second() > 0);
    }

    public boolean isFinished() {
        return winningSide != 0;
    }

    public boolean isWalkover() {
        return walkoverTo != 0;
    }

    /** As a tournament has decided it, whatever was seen of its end. */
    public MatchStats wonBy(int side, boolean walkover) {
        return new MatchStats(
                court,
                courtName,
                setup,
                begunAt,
                players,
                games,
                headStarts,
                rallies,
                longest,
                walkover ? 0 : side,
                walkover ? side : 0,
                complete && !walkover);
    }

    public Optional<PlayerStats> player(@Nullable Id id) {
        return players.stream().filter(player -> player.id().equals(id)).findFirst();
    }

    /** Those who were on this side at the last call. */
    public List<PlayerStats> side(int side) {
        return players.stream()
                .filter(player -> player.side() == side && !player.replaced())
                .toList();
    }

    /** "Ann", or "Ann & Bob". */
    public String namesOf(int side) {
        return side(side).stream().map(PlayerStats::name).collect(Collectors.joining(" & "));
    }

    public int gamesOf(int side) {
        return side(side).stream().mapToInt(PlayerStats::games).max().orElse(0);
    }

    /** "+4", "-2" or "0" for each game: this side's head start, or less than 0 for the other's. */
    public List<String> headStartsOf(int side) {
        return headStarts.stream()
                .map(given -> given.of(side) - given.of(Seat.otherSide(side)))
                .map(lead -> (lead > 0 ? "+" : "") + lead)
                .toList();
    }

    /** "Handicap: north started game 2 on 4, game 3 on 5", for a match that had one. */
    public String handicapWords() {
        var sides = new ArrayList<String>();
        for (int side : List.of(1, 2)) {
            List<String> starts = IntStream.range(0, headStarts.size())
                    .filter(game -> headStarts.get(game).of(side) > 0)
                    .mapToObj(game -> (headStarts.size() > 1 ? "game " + (game + 1) + " " : "") + "on "
                            + headStarts.get(game).of(side))
                    .toList();
            if (!starts.isEmpty()) {
                sides.add(namesOf(side) + " started " + String.join(", ", starts));
            }
        }
        return "Handicap: " + String.join("; ", sides);
    }

    /** "11-9", "8-11" and so on, with this side's points first. */
    public List<String> scoresOf(int side) {
        return games.stream()
                .map(game -> game.of(side) + "-" + game.of(Seat.otherSide(side)))
                .toList();
    }
}
