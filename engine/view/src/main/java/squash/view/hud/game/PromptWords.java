package squash.view.hud.game;

import java.util.List;
import java.util.Optional;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Words;
import squash.view.feed.Moment;

/** What a match is waiting for, in the words that the window and a phone share. */
public record PromptWords(Moment moment) {
    public Optional<String> forReadiness() {
        List<String> slow = moment.unready().stream().map(PlayerSnapshot::name).toList();
        return slow.isEmpty() ? Optional.empty() : Optional.of("Waiting for " + Words.list(slow) + " to be ready");
    }

    public Optional<String> forAReturn() {
        return moment.onCourt().stream()
                .filter(PlayerSnapshot::away)
                .findFirst()
                .map(away -> "Waiting for " + away.name() + " to come back");
    }

    /** For a player who is not on court. */
    public String placeInLine() {
        int ahead = moment.board().line().indexOf(moment.myId());
        return moment.wishes().sitsOut()
                ? "You are sitting out"
                : ahead <= 0 ? "You are next" : "You are number " + (ahead + 1) + " in line";
    }
}
