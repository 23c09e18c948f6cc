package squash.launcher.seats;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import squash.launcher.console.Defaults;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.node.Node;
import squash.sim.court.Look;
import squash.view.feed.SeatControls;

/** The seats of a node that belong to its window, which are numbered below {@link #MOST}. Others may use the rest. */
public final class WindowSeats implements SeatControls {
    private final List<Plan.Guest> planned;
    private final Consumer<Consumer<Node>> node;
    private final DoubleSupplier clock;
    private final List<Integer> seats = new CopyOnWriteArrayList<>();

    /**
     * @param planned the people whom the node's plan has, at least one
     * @param node does something to the node on its own thread
     * @param clock the node's
     */
    public WindowSeats(List<Plan.Guest> planned, Consumer<Consumer<Node>> node, DoubleSupplier clock) {
        this.planned = planned;
        this.node = node;
        this.clock = clock;
        IntStream.range(0, planned.size()).forEach(seats::add);
    }

    /** Takes each of the node's events, on its thread. */
    public void hear(Event event) {
        if (event instanceof Event.SeatRefused refused) {
            seats.removeIf(seat -> seat == refused.seat());
        }
    }

    @Override
    public List<Integer> seats() {
        return List.copyOf(seats);
    }

    /** A seat that the plan had comes back with its name. */
    @Override
    public void add() {
        IntStream.range(0, MOST)
                .filter(seat -> !seats.contains(seat))
                .findFirst()
                .ifPresent(seat -> {
                    Plan.Guest player = seat < planned.size()
                            ? planned.get(seat)
                            : SeatOptions.beside(planned.get(0), freeName(seat));
                    seats.add(seat);
                    node.accept(running -> running.seat(seat, player));
                });
    }

    @Override
    public void remove(int seat) {
        seats.removeIf(taken -> taken == seat);
        node.accept(running -> running.unseat(seat, clock.getAsDouble()));
    }

    @Override
    public void restyle(int seat, Look look) {
        node.accept(running -> running.restyle(seat, look));
    }

    private String freeName(int seat) {
        String name = Defaults.playerNameAt(seat);
        return planned.stream().anyMatch(person -> person.name().equalsIgnoreCase(name)) ? freeName(seat + MOST) : name;
    }
}
