package squash.sim.match;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import squash.sim.court.Id;
import squash.sim.rules.Call;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;

/** A call's score as the marker gives it: the server's first. */
public record ScoreCall(Setup.Match setup, Call call, Id server) {
    /** Whoever wins a rally serves the next, or their partner does. After a let it is {@code lastServer} again. */
    public static ScoreCall of(Setup.Match setup, Call call, Id lastServer) {
        return new ScoreCall(
                setup, call, Objects.requireNonNullElse(call.verdict().winner(), lastServer));
    }

    /** The server's side, and then the other. */
    public List<List<Seat>> sides() {
        return Seat.sides(call.score()).stream()
                .sorted(Comparator.comparing(
                        side -> side.stream().noneMatch(seat -> seat.player().equals(server))))
                .toList();
    }

    /** Whether this rally has brought both sides to one point short of the game. */
    public boolean reachesTieBreak() {
        return call.verdict().winner() != null
                && call.score().stream().allMatch(seat -> seat.points() == setup.points() - 1);
    }

    /** "4–3", "5-all", or "10-all, a player must win by 2 points". */
    public String words() {
        List<String> points = sides().stream()
                .map(side -> String.valueOf(side.get(0).points()))
                .distinct()
                .toList();
        if (points.size() != 1) {
            return String.join("–", points);
        }
        boolean mustLead = reachesTieBreak() && setup.lead() > 1;
        return points.get(0) + "-all" + (mustLead ? ", a player must win by 2 points" : "");
    }
}
