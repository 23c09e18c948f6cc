package squash.launcher.tournament;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import squash.launcher.console.Credentials;
import squash.net.protocol.Event;
import squash.net.protocol.Plan;
import squash.net.protocol.ScreenUpdate;
import squash.net.protocol.Sockets;
import squash.net.protocol.node.Node;
import squash.sim.player.Intent;
import squash.sim.rules.Setup;
import squash.sim.tournament.TournamentSetup;

/**
 * A court for one phone between its matches, which nothing reaches and nothing leaves. It needs no thread, since it
 * catches up with the clock whenever it is asked.
 */
final class LoneCourt {
    /** A court that nobody has looked at for longer goes on as a machine does after a sleep. */
    private static final double CAUGHT_UP_SECONDS = 1;

    private static final double LEAST_STEP_SECONDS = 1e-4;

    private final Node node;
    private ScreenUpdate newest;
    private double time;

    LoneCourt(TournamentSetup terms, int seat, Plan.Guest player, Consumer<Event> bugs, double now) {
        var setup = new Setup.Match(
                Setup.Format.SINGLES, terms.points(), terms.games(), terms.bounce(), false, false, false);
        var host = new Plan.Host(terms.name(), setup, 0, 1, terms.skill(), false);
        var random = new SplittableRandom();
        var plan = new Plan(host, List.of(player), Plan.Wanted.ANY, null, random.nextLong());
        time = now;
        newest = ScreenUpdate.waiting("Finding a court", now);
        node = new Node(plan, List.of(seat), Credentials.fresh(), random, Sockets.NOWHERE, event -> {
            if (event instanceof Event.Bug) {
                bugs.accept(event);
            }
        });
        node.showTo(update -> newest = update);
    }

    synchronized ScreenUpdate screen(double now) {
        time = Math.max(time, now - CAUGHT_UP_SECONDS);
        while (!node.isDone() && Math.max(time, node.deadline()) <= now) {
            time = Math.max(time, node.deadline());
            node.wake(time);
            time += LEAST_STEP_SECONDS;
        }
        return newest;
    }

    synchronized void intend(int seat, Intent intent, double now) {
        screen(now);
        time = Math.max(time, now);
        node.intend(seat, intent);
    }
}
