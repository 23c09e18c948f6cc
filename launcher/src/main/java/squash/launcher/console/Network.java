package squash.launcher.console;

import java.util.List;
import java.util.stream.Stream;
import squash.launcher.system.Failure;
import squash.net.lan.Nic;
import squash.net.wire.message.Address;

/**
 * The port and the interfaces that a command is to use.
 *
 * @param interfaces empty for all of them
 */
public record Network(int port, List<String> interfaces) {
    public Network {
        interfaces = List.copyOf(interfaces);
    }

    /** Each system has its own name for that interface. */
    public static Network loopback(int port) {
        String loopback = Nic.loopbackName()
                .orElseThrow(
                        () -> Failure.of("the loopback interface is down. On Linux, `ip link set lo up` mends that."));
        return new Network(port, List.of(loopback));
    }

    /** The options that give another process the same network. */
    public List<String> options() {
        return Stream.concat(
                        Stream.of("--port=" + port).filter(option -> port != Subcommand.FIRST_PORT),
                        interfaces.stream().map(name -> "--interface=" + name))
                .toList();
    }

    /** What others may type to reach a terrain on this machine. */
    public List<String> addresses() {
        return Nic.list(interfaces).stream()
                .filter(nic -> !nic.isLoopback())
                .flatMap(nic -> nic.subnets().stream())
                .map(subnet -> new Address(subnet.ip(), port))
                .map(address -> port == Subcommand.FIRST_PORT ? address.host().toString() : address.toString())
                .toList();
    }
}
