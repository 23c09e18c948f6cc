package squash.sim.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Picks the news out of one copy of a tournament after another, so that each result is told once. */
public final class NewResults {
    private final Map<Integer, Fixture> told = new HashMap<>();
    private List<Integer> toldStandings = List.of();

    /** The results that were told, and that the organiser has taken back since. Ask before {@link #newResults}. */
    public List<Fixture> newlyUndone(Draw draw) {
        List<Fixture> undone = told.values().stream()
                .filter(fixture -> draw.tournament().proceedings().replaysOf(fixture.number())
                        > fixture.pairing().replays())
                .toList();
        undone.forEach(fixture -> told.remove(fixture.number()));
        toldStandings = undone.isEmpty() ? toldStandings : List.of();
        return undone;
    }

    /** Each after those that led to it. */
    public List<Fixture> newResults(Draw draw) {
        var news = new ArrayList<Fixture>();
        for (Fixture fixture : draw.decided()) {
            Fixture before = told.put(fixture.number(), fixture);
            if (before == null || !before.isThatOf(fixture) || firstWon(before) != firstWon(fixture)) {
                news.add(fixture);
            }
        }
        return news;
    }

    /** The names in their final order, when the tournament has just ended. */
    public Optional<List<String>> newStandings(Draw draw) {
        if (!draw.tournament().isOver()) {
            return Optional.empty();
        }
        List<String> names = Standing.tableOf(draw).stream().map(Standing::name).toList();
        List<Integer> tags = names.stream()
                .map(name -> draw.tournament().entrant(name).orElseThrow().tag())
                .toList();
        boolean isNews = !tags.equals(toldStandings);
        toldStandings = tags;
        return isNews ? Optional.of(names) : Optional.empty();
    }

    private static boolean firstWon(Fixture fixture) {
        return fixture.winner().equals(fixture.first());
    }
}
