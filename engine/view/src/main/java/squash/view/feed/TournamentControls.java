package squash.view.feed;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import squash.sim.tournament.Draw;

/** The tournament that this window is in. The render thread asks, and works it. */
public interface TournamentControls {
    /** None until the window has been let in. */
    Optional<Draw> draw();

    /** The names of the entrants who play here. */
    List<String> entrants();

    /** One that nobody has, for a newcomer who types none. */
    String spareName();

    /** Enters one more at this window. The answer is empty once they have their place, or else says why not. */
    CompletableFuture<Optional<String>> enter(String name);

    /** Whether the window has a knock-up between its matches, even where there is one to watch. */
    void preferAKnockUp(boolean wanted);
}
