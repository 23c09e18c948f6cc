package squash.launcher.gui.model;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.launcher.console.Json;
import squash.sim.court.LruMap;

/** How a game came out, from the events that its process printed. See docs/commands.md for their fields. */
final class GameSummary {
    /** Those who left keep their names for a while, since a call may still mention them. */
    private static final int NAMES_KEPT = 128;

    private final Map<String, String> players = new LruMap<>(NAMES_KEPT);
    private String tournament = "";
    private String champion = "";
    private String result = "";
    private String score = "";
    private String games = "";

    void hear(Json event) {
        switch (event.text("event")) {
            case "joined" -> {
                if (event.text("role").equals("player")) {
                    String name = event.text("name");
                    players.remove(event.text("id"));
                    players.put(
                            event.text("id"),
                            players.containsValue(name) ? name + " (" + event.text("colour") + ")" : name);
                }
            }
            // Each of a tournament's courts gives the same players new ids, and they are not their own namesakes.
            case "ready" -> players.keySet().removeIf(id -> !tournament.isEmpty());
            case "call" -> hearACall(event);
            case "walkover" -> result = namesOf(event.list("winners")) + " won by a walkover.";
            case "round", "drill" -> result = event.text("text");
            case "status" -> score = "Last score: " + scores(event, "score");
            case "entries" -> tournament = event.text("name");
            case "champion" -> champion = event.text("name") + " is the champion of " + tournament + ".";
            default -> {}
        }
    }

    /** A stroke, or what a ball does. */
    boolean isDetail(Json event) {
        return switch (event.text("event")) {
            case "strike", "collision", "queued", "launched" -> true;
            case "joined", "left" -> !players.containsKey(event.text("id"));
            default -> event.text("why").equals("dead");
        };
    }

    /**
     * The champion, or the last match, round or drill that was finished, or else the score at which play stopped. An
     * entrant may learn of the champion before the last call of the match that it watches.
     */
    String summary() {
        return Stream.of(champion, result, score + games)
                .filter(words -> !words.isEmpty())
                .findFirst()
                .orElse("It ended with no result.");
    }

    private void hearACall(Json call) {
        if (call.list("remarks").contains("match")) {
            result = namesOf(ranked(call, "games").get(0))
                    + (call.object("handicap").names().isEmpty() ? " won" : " won, with a handicap") + ". Games: "
                    + scores(call, "games");
        } else if (call.list("remarks").contains("game")) {
            score = "Unfinished.";
            games = " Games: " + scores(call, "games");
        } else if (!call.text("winner").isEmpty()) {
            score = "Unfinished at " + scores(call, "score") + ".";
        }
    }

    /** "ann 3, bob 1". */
    private String scores(Json event, String field) {
        return ranked(event, field).stream()
                .map(side -> namesOf(side) + " " + numberOf(side, event, field))
                .collect(Collectors.joining(", "));
    }

    /** The ids of each side, with the highest in this field first. */
    private static List<List<?>> ranked(Json event, String field) {
        Stream<List<?>> sides = event.list("sides").isEmpty()
                ? event.object(field).names().stream().map(List::of)
                : event.list("sides").stream().map(side -> (List<?>) side);
        return sides.sorted(Comparator.comparing(side -> -numberOf(side, event, field)))
                .toList();
    }

    private static int numberOf(List<?> side, Json event, String field) {
        return Integer.parseInt(event.object(field).text(side.get(0).toString()));
    }

    private String namesOf(List<?> ids) {
        return ids.stream()
                .map(Object::toString)
                .map(id -> players.getOrDefault(id, id))
                .collect(Collectors.joining(" and "));
    }
}
