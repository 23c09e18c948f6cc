package squash.launcher.rig;

import org.junit.jupiter.api.Test;

class RigIT {
    @Test
    void eachHostHasItsOwnAddressAndRunsTheJar() {
        try (var lan = Lan.of(2)) {
            lan.on(2).exec("ip", "-br", "address").awaitOut(Lan.addressOf(2));
            lan.sh("unplug 1; plug 1; lose 2 30");
            lan.on(1).squash("--version").awaitOut("LAN Squash 1.");
        }
    }
}
