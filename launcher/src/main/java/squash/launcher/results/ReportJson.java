package squash.launcher.results;

import java.util.LinkedHashMap;
import java.util.List;
import squash.launcher.console.Json;
import squash.sim.court.Id;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;

/** A match as its row of {@code report --json}. The names are a contract: see docs/commands.md. */
final class ReportJson {
    private ReportJson() {}

    static Json of(MatchStats match) {
        var players = new LinkedHashMap<Id, Json>();
        match.players().forEach(player -> players.put(player.id(), of(player)));
        return new Json()
                .with("court", match.court())
                .with("courtName", match.courtName())
                .with("rules", match.setup().rules().label())
                .with("players", players)
                .with("scores", pairs(match.games()))
                .with("handicap", match.hadAHandicap() ? pairs(match.headStarts()) : null)
                .with("winningSide", match.isFinished() ? match.winningSide() : null)
                .with("walkoverTo", match.isWalkover() ? match.walkoverTo() : null)
                .with("rallies", match.rallies())
                .with("longest", match.longest())
                .with("complete", match.complete());
    }

    private static List<List<Integer>> pairs(List<MatchStats.Game> games) {
        return games.stream().map(game -> List.of(game.first(), game.second())).toList();
    }

    private static Json of(PlayerStats player) {
        return new Json()
                .with("name", player.name())
                .with("side", player.side())
                .with("points", player.points())
                .with("games", player.games())
                .with("strikes", player.strikes())
                .with("winners", player.winners())
                .with("errors", player.errors())
                .with("fastest", player.fastest())
                .with("distance", player.distance())
                .with("onT", player.onT())
                .with(
                        "landings",
                        player.landings().stream()
                                .map(PlayerStats.Landing::point)
                                .toList());
    }
}
