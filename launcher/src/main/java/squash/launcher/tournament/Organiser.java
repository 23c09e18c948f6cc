package squash.launcher.tournament;

import java.util.Optional;
import java.util.function.Consumer;
import squash.sim.tournament.Order;

/** Takes the organiser's orders to the tournament, from any thread. */
@FunctionalInterface
interface Organiser {
    /** {@code outcome} is told once, on the network's thread: nothing when it is done, or else why it is not. */
    void give(Order order, Consumer<Optional<String>> outcome);
}
