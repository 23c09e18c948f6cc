package squash.launcher.release;

import java.util.List;
import java.util.SplittableRandom;
import squash.net.lan.Lan;
import squash.net.lan.Runner;
import squash.net.protocol.Observer;
import squash.net.protocol.Plan;
import squash.net.protocol.node.Node;
import squash.net.protocol.transport.Protocol;
import squash.sim.court.Size;
import squash.sim.rules.Setup;

/** Hosts a court as the next release would, if the court needed that release. */
final class LaterRelease {
    private LaterRelease() {}

    public static void main(String[] args) {
        var plan = new Plan(
                new Plan.Host("<html>cave", Setup.arcade(6, Size.REGULATION), 1, 1, 3, false),
                null,
                Plan.Wanted.ANY,
                null,
                0);
        int version = Protocol.THIS_RELEASE.speaks() + 1;
        var next = new Protocol(version, host -> version);
        var silent = new Observer() {};
        try (var lan = Lan.open(9000, List.of(), silent)) {
            new Runner(lan, new Node(next, plan, new SplittableRandom(), lan, silent)).run();
        }
    }
}
