package squash.phone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import squash.net.lan.Nic;

class LanAddressTest {
    private static final Nic.Subnet HOME = new Nic.Subnet(0xC0A80114, 24, 0xC0A801FF);

    @Test
    void theWiFiComesBeforeContainersVirtualMachinesAndTunnels() {
        int wifi = LanAddress.doubt("wlp3s0", "wlp3s0", HOME);

        assertThat(List.of(
                        LanAddress.doubt("docker0", "docker0", new Nic.Subnet(0xAC110001, 16, 0xAC11FFFF)),
                        LanAddress.doubt("eth3", "VirtualBox Host-Only Ethernet Adapter", HOME),
                        LanAddress.doubt("office", "office", new Nic.Subnet(0x0A080002, 32, 0)),
                        LanAddress.doubt("eth0", "eth0", new Nic.Subnet(0xA9FE0102, 16, 0xA9FEFFFF))))
                .allMatch(doubt -> doubt > wifi);
    }
}
