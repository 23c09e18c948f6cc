package squash.launcher.gui.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.wire.message.Announce;
import squash.sim.court.Colour;
import squash.sim.game.Words;
import squash.sim.rules.Setup;

/** Who plays on a court and who waits, in the words of the list. */
public record Lineup(Announce court) {
    private static final int NAMES_SHOWN = 3;

    /** A dot of each of these colours, then the names, then the score. */
    public record Entry(List<Colour> colours, String names, String score) {}

    /** Each side with its score. Of a crowd it names the leaders, and has a dot for each of the rest. */
    public List<Entry> playing() {
        List<Announce.Player> players =
                court.players().subList(0, court.players().size() - court.waiting() - court.resting());
        if (court.setup().rules() == Setup.RuleSet.DOUBLES && players.stream().anyMatch(player -> player.side() != 0)) {
            return Stream.of(1, 2)
                    .map(side -> players.stream()
                            .filter(player -> player.side() == side)
                            .toList())
                    .filter(side -> !side.isEmpty())
                    .map(this::scoreOf)
                    .toList();
        }
        List<Announce.Player> ranked = players.stream()
                .sorted(Comparator.comparingInt(player -> players.size() > NAMES_SHOWN ? -player.points() : 0))
                .toList();
        var entries = new ArrayList<Entry>();
        ranked.stream().limit(NAMES_SHOWN).forEach(player -> entries.add(scoreOf(List.of(player))));
        if (ranked.size() > NAMES_SHOWN) {
            entries.add(new Entry(coloursOf(ranked.subList(NAMES_SHOWN, ranked.size())), "", ""));
        }
        return entries;
    }

    /** "Waiting: cat, then dan. Off court: eve", or as much of it as is so. */
    public String offCourt() {
        int size = court.players().size();
        List<Announce.Player> line =
                court.players().subList(size - court.waiting() - court.resting(), size - court.resting());
        List<Announce.Player> resting = court.players().stream()
                .skip(size - court.resting())
                .filter(player -> !player.bot())
                .toList();
        return Stream.of(
                        line.isEmpty() ? "" : "Waiting: " + namesOf(line, ", then "),
                        resting.isEmpty() ? "" : "Off court: " + namesOf(resting, ", "))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(". "));
    }

    private Entry scoreOf(List<Announce.Player> side) {
        Announce.Player first = side.get(0);
        boolean games = court.setup().hasGames() && first.games() > 0;
        return new Entry(
                coloursOf(side),
                namesOf(side, " & "),
                first.points() + (games ? " (" + Words.count(first.games(), "game") + ")" : ""));
    }

    private static List<Colour> coloursOf(List<Announce.Player> players) {
        return players.stream().map(Announce.Player::colour).toList();
    }

    private static String namesOf(List<Announce.Player> players, String between) {
        return players.stream().map(Lineup::nameOf).collect(Collectors.joining(between));
    }

    /** A terrain may announce a newcomer before it has heard their name. */
    private static String nameOf(Announce.Player player) {
        return player.name().isEmpty() ? (player.bot() ? "A bot" : "A player") : player.name();
    }
}
