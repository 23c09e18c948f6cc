package squash.net.protocol.node;

import java.util.ArrayList;
import squash.net.protocol.ScreenUpdate;

/** Looks at a node without waking it, so that looking cannot make up for a deadline that it failed to set. */
public final class NodeProbe {
    private NodeProbe() {}

    /** Null if it is done, or has not started. */
    public static ScreenUpdate screenUpdate(Node node, double now) {
        var seen = new ArrayList<ScreenUpdate>();
        node.show(seen::add, now);
        return seen.isEmpty() ? null : seen.get(0);
    }
}
