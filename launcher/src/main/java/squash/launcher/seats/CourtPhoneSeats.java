package squash.launcher.seats;

import java.util.function.Consumer;
import squash.launcher.console.Defaults;
import squash.launcher.console.LanSession;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.node.Node;
import squash.net.wire.message.Part;
import squash.phone.guests.PhoneSeats;
import squash.sim.court.Colour;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;

/** Seats phones on the court of a node. */
public final class CourtPhoneSeats implements PhoneSeats {
    private final LanSession<Node> session;
    private final Consumer<ScreenUpdate> window;
    private volatile ScreenUpdate newest = ScreenUpdate.waiting("Looking for a court", 0);

    /** {@code window} goes on getting the node's updates. */
    public CourtPhoneSeats(LanSession<Node> session, Consumer<ScreenUpdate> window) {
        this.session = session;
        this.window = window;
    }

    @Override
    public void follow() {
        session.tell(node -> node.showTo(window.andThen(update -> newest = update)));
    }

    @Override
    public void seat(int seat, String name, Colour colour) {
        session.tell(node -> node.seat(seat, Defaults.guest(Part.PERSON, name, colour)));
    }

    @Override
    public void unseat(int seat) {
        session.tell(node -> node.unseat(seat, session.now()));
    }

    @Override
    public boolean stepAway(int seat) {
        session.tell(node -> node.unseatForNow(seat, session.now()));
        return true;
    }

    @Override
    public void intend(int seat, Intent intent) {
        session.tell(node -> node.intend(seat, intent));
    }

    @Override
    public ScreenUpdate screenOf(int seat) {
        return newest;
    }

    @Override
    public boolean isTaken(String name) {
        return newest.state() instanceof Snapshot court
                && court.players().stream().anyMatch(player -> player.name().equalsIgnoreCase(name));
    }

    @Override
    public double now() {
        return session.now();
    }
}
