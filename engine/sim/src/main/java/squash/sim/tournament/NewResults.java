package squash.sim.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Picks the news out of one copy of a tournament after another, so that each result is told once. */
public final class NewResults {
    private final Map<Integer, Fixture> told = new HashMap<>();
    private List<String> toldStandings = List.of();

    /** Each after those that led to it. */
    public List<Fixture> newResults(Draw draw) {
        var news = new ArrayList<Fixture>();
        for (Fixture fixture : draw.decided()) {
            Fixture before = told.put(fixture.number(), fixture);
            if (before == null || !before.isThatOf(fixture) || !before.winner().equals(fixture.winner())) {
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
        boolean isNews = !names.equals(toldStandings);
        toldStandings = names;
        return isNews ? Optional.of(names) : Optional.empty();
    }
}
