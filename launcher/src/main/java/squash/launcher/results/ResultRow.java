package squash.launcher.results;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.sim.bot.Rival;
import squash.sim.court.Id;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Seat;

/** A decided match as one of its players had it: a row of the results file, by column. */
record ResultRow(Map<String, String> cells) {
    static final String PLAYER = "player";
    static final String OPPONENT = "opponent";
    static final String LEVEL = "level";
    static final String RESULT = "result";

    /** It names the match and the player, so that no row is added twice. */
    static final String MATCH = "match";

    static final String WON = "won";
    static final String LOST = "lost";

    private static final String HANDICAP = "handicap";
    private static final String UNDONE = "undone";

    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);

    /** A spreadsheet would make a date of a bare 11-9, so each game's score is in brackets. */
    static ResultRow of(MatchStats match, PlayerStats me, LocalDateTime when) {
        int other = Seat.otherSide(me.side());
        List<PlayerStats> opponents = match.side(other);
        Optional<Rival> rival = Rival.of(match);
        int level = rival.map(Rival::level)
                .orElseGet(() ->
                        opponents.stream().mapToInt(PlayerStats::level).max().orElse(0));
        var cells = new LinkedHashMap<String, String>();
        cells.put("date", DATE.format(when));
        cells.put(PLAYER, SpreadsheetText.guarded(me.name()));
        cells.put("partner", namesOf(match.side(me.side()).stream().filter(player -> !player.equals(me))));
        cells.put(OPPONENT, rival.map(Rival::nickname).orElseGet(() -> namesOf(opponents.stream())));
        cells.put(LEVEL, level == 0 ? "" : String.valueOf(level));
        cells.put(RESULT, match.winningSide() == me.side() || match.walkoverTo() == me.side() ? WON : LOST);
        cells.put("games won", String.valueOf(me.games()));
        cells.put("games lost", String.valueOf(match.gamesOf(other)));
        cells.put(
                "scores",
                "[" + String.join("] [", match.scoresOf(me.side())) + "]" + (match.isWalkover() ? " walkover" : ""));
        cells.put("winners", String.valueOf(me.winners()));
        cells.put("errors", String.valueOf(me.errors()));
        cells.put("longest rally", String.valueOf(match.longest()));
        cells.put("fastest km/h", String.valueOf(me.fastestKmH()));
        cells.put("metres run", String.valueOf(Math.round(me.distance())));
        cells.put("seconds on the T", String.valueOf(Math.round(me.onT())));
        cells.put("seen", match.complete() ? "whole" : "in part");
        cells.put(MATCH, "m" + match.court() + "-" + match.begunAt().micros() / 1000 + "-" + me.id());
        cells.put(HANDICAP, match.hadAHandicap() ? "[" + String.join("] [", match.headStartsOf(me.side())) + "]" : "");
        return new ResultRow(cells);
    }

    /** No row is ever changed, so this one takes back all those of a tournament's court, which has one match. */
    static ResultRow undoing(Id court, String player, String opponent, LocalDateTime when) {
        var cells = new LinkedHashMap<String, String>();
        cells.put("date", DATE.format(when));
        cells.put(PLAYER, SpreadsheetText.guarded(player));
        cells.put(OPPONENT, SpreadsheetText.guarded(opponent));
        cells.put(RESULT, UNDONE);
        cells.put(MATCH, "m" + court + "-" + UNDONE);
        cells.put(HANDICAP, "");
        return new ResultRow(cells);
    }

    /** Empty where the row has no such column. */
    String cell(String column) {
        return cells.getOrDefault(column, "");
    }

    boolean isWon() {
        return cell(RESULT).equalsIgnoreCase(WON);
    }

    boolean isDecided() {
        return isWon() || cell(RESULT).equalsIgnoreCase(LOST);
    }

    boolean isAnUndoing() {
        return cell(RESULT).equalsIgnoreCase(UNDONE);
    }

    /** The start of its match's id, or empty. */
    String court() {
        return cell(MATCH).substring(0, Math.max(0, cell(MATCH).indexOf('-')));
    }

    /** Equal for two rows of one match. A row that names no match is like no other. */
    Object identity() {
        return cell(MATCH).isEmpty() ? new Object() : cell(MATCH);
    }

    /** A house bot is named for its colour, which says nothing about it. */
    private static String namesOf(Stream<PlayerStats> players) {
        return SpreadsheetText.guarded(players.map(player -> player.level() > 0 ? "Bot" : player.name())
                .sorted()
                .collect(Collectors.joining(" & ")));
    }
}
