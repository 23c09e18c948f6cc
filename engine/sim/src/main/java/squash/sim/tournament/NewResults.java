package squash.sim.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Picks the news out of one copy of a tournament after another, so that each result is told once. */
public final class NewResults {
    private final Map<Integer, Fixture> told = new HashMap<>();
    private @Nullable Proceedings seen;
    private List<Integer> toldStandings = List.of();

    /**
     * The matches whose results the organiser has taken back since the last copy, even if that was too soon for them to
     * be told. Ask before {@link #newResults}.
     */
    public List<Fixture> newlyUndone(Draw draw) {
        Proceedings before = seen;
        Proceedings latest = draw.tournament().proceedings();
        seen = latest;
        List<Fixture> undone = draw.fixtures().stream()
                .filter(fixture ->
                        before != null && latest.replaysOf(fixture.number()) > before.replaysOf(fixture.number()))
                .map(fixture -> told.getOrDefault(fixture.number(), fixture))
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
