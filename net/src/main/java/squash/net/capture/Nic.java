package squash.net.capture;

import java.net.Inet4Address;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Temporary. */
public record Nic(String name, NetworkInterface device, int ip, int broadcast) {
    public static List<Nic> list(List<String> only) {
        var all = new ArrayList<Nic>();
        try {
            for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                for (InterfaceAddress a : device.getInterfaceAddresses()) {
                    if (device.isUp()
                            && a.getAddress() instanceof Inet4Address
                            && (only.isEmpty() || only.contains(device.getName()))) {
                        all.add(new Nic(
                                device.getName(),
                                device,
                                Tap.ip(a.getAddress()),
                                a.getBroadcast() == null ? 0 : Tap.ip(a.getBroadcast())));
                        break;
                    }
                }
            }
        } catch (SocketException e) {
            return all;
        }
        return all;
    }
}
