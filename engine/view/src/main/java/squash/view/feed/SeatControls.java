package squash.view.feed;

import java.util.List;
import squash.sim.court.Look;

/** The controls of a court to which this window can bring more people. The render thread works them. */
public interface SeatControls {
    /** People at one window. */
    int MOST = 4;

    /** The seats of the people at this window, in the order of their coming. One goes if the court is full. */
    List<Integer> seats();

    /** Whether the people take turns, as in a tournament. {@link #seats} then has only those whose turn it is. */
    default boolean takeTurns() {
        return false;
    }

    /** Seats one more, unless there are {@link #MOST}. */
    void add();

    void remove(int seat);

    void restyle(int seat, Look look);
}
