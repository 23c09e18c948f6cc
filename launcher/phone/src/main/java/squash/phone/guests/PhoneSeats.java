package squash.phone.guests;

import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.Timing;
import squash.sim.court.Colour;
import squash.sim.player.Intent;

/** The seats of a process, as phones use them. Any thread may call these, and none blocks. */
public interface PhoneSeats {
    /** An invitation is opening, so updates are wanted from now on. */
    default void follow() {}

    /** A refusal is told to {@link GuestList#refuse} later. */
    void seat(int seat, String name, Colour colour);

    void unseat(int seat);

    /**
     * Has the game wait for this player as for a machine that has gone silent, and says whether it does. If so, the
     * seat is free, and seating the same name gets the score back.
     */
    boolean stepAway(int seat);

    /** How long a phone that has gone can come back to its seat. */
    default double keptSeconds() {
        return Timing.SEAT_KEPT;
    }

    void intend(int seat, Intent intent);

    /** The newest that there is to show the player at this seat. */
    ScreenUpdate screenOf(int seat);

    default DrawPlace placeOf(int seat) {
        return DrawPlace.NONE;
    }

    /** Gives a player who waits for a tournament's match a court of their own meanwhile, or takes it away. */
    default void knockUp(int seat, boolean wanted) {}

    /** Whether somebody there already has this name, in any case. */
    boolean isTaken(String name);

    /** The process's clock, by which each update is dated. */
    double now();
}
