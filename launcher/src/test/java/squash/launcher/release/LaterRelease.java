package squash.launcher.release;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32C;
import squash.launcher.console.Credentials;
import squash.net.lan.Lan;
import squash.net.lan.Runner;
import squash.net.protocol.Plan;
import squash.net.protocol.Sockets;
import squash.net.protocol.node.Node;
import squash.net.wire.Codec;
import squash.net.wire.Header;
import squash.sim.court.Size;
import squash.sim.rules.Setup;

/** Announces a court as the next release would, and answers each query with it. */
final class LaterRelease {
    private LaterRelease() {}

    public static void main(String[] args) {
        var plan = new Plan(
                new Plan.Host("<html>cave", Setup.arcade(6, Size.REGULATION), 1, 1, 3, false),
                List.of(),
                Plan.Wanted.ANY,
                null,
                0);
        try (var lan = Lan.open(9000, List.of(), event -> {})) {
            InvocationHandler relabels = (proxy, method, arguments) -> {
                if (arguments != null && arguments[arguments.length - 1] instanceof byte[] datagram) {
                    arguments[arguments.length - 1] = ofTheNextVersion(datagram.clone());
                }
                return method.invoke(lan, arguments);
            };
            var sockets = (Sockets)
                    Proxy.newProxyInstance(Sockets.class.getClassLoader(), new Class<?>[] {Sockets.class}, relabels);
            new Runner(lan, new Node(plan, Credentials.fresh(), new SplittableRandom(), sockets, event -> {})).run();
        }
    }

    /** A query is the same in every version. */
    private static byte[] ofTheNextVersion(byte[] datagram) {
        datagram[Header.VERSION_AT] += (byte) (datagram[Header.VERSION_AT] == Codec.VERSION ? 1 : 0);
        int end = datagram.length - Codec.CHECKSUM_BYTES;
        var checksum = new CRC32C();
        checksum.update(datagram, 0, end);
        return ByteBuffer.wrap(datagram).putInt(end, (int) checksum.getValue()).array();
    }
}
