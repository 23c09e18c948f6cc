package squash.view.feed;

import java.util.List;
import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.game.LocalPlayer;
import squash.sim.game.ScreenState;
import squash.sim.match.MatchStats;
import squash.sim.player.Intent;

/** A game to show. The render thread asks every frame, so no method may block. */
public interface Feed {
    ScreenState state();

    /** The instant to draw, asked after {@link #state}. It may stand still, or jump either way. */
    CourtTime now();

    /** Whether the window should close. */
    boolean over();

    /** A line that stays on show beside the game, such as whom the user plays next in a tournament. */
    default Optional<String> status() {
        return Optional.empty();
    }

    /**
     * Told whenever the intent changes of the person at this seat, which is that of one of the snapshot's locals. */
    default void intend(int seat, Intent intent) {}

    /** The controls, if people can come and go. Without them, any person at the window has seat 0. */
    default Optional<SeatControls> seating() {
        return Optional.empty();
    }

    /**
     * The people who play on phones by this process, and so may be steering by its picture. Asked after {@link #state}.
     */
    default List<LocalPlayer> guests() {
        return List.of();
    }

    /** The controls, if this window can invite phones. */
    default Optional<InviteControls> invitation() {
        return Optional.empty();
    }

    /** The controls, if this window is in a tournament. */
    default Optional<TournamentControls> tournament() {
        return Optional.empty();
    }

    /** The last match that was seen to its end, for its card. */
    default Optional<MatchStats> lastMatch() {
        return Optional.empty();
    }

    /** The controls, if this is a recording. */
    default Optional<ReplayControls> replay() {
        return Optional.empty();
    }

    /** The controls, if the user has the court to themselves.  */
    default Optional<SoloControls> solo() {
        return Optional.empty();
    }
}
