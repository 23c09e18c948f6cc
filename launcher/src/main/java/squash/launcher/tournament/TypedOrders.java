package squash.launcher.tournament;

import java.util.Optional;
import java.util.function.Consumer;
import squash.launcher.console.Terminal;
import squash.sim.tournament.Orders;

/** Gives the organiser's lines as orders, and says what came of each. */
final class TypedOrders {

    private final Organiser organiser;
    private final Terminal terminal;

    TypedOrders(Organiser organiser, Terminal terminal) {
        this.organiser = organiser;
        this.terminal = terminal;
    }

    void obey(String line) {
        String typed = line.isBlank() ? "start" : line.strip();
        Consumer<Optional<String>> tell = refusal ->
                terminal.note(refusal.map(reason -> "not done: " + reason + ".").orElse("done: " + typed));
        try {
            organiser.give(OrderLine.read(line), tell);
        } catch (Orders.Refused refused) {
            tell.accept(Optional.of(refused.reason()));
        }
    }
}
