package squash.launcher.invite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Lan;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;
import squash.phone.QrCodes;

/** The invitation of the real jar, with no browser. */
@Tag("full")
class InviteIT {
    @Test
    void itIsAtTheLansAddressUnlessAnotherIsChosenAndHandsOutTheVeryJar() {
        Machine.assumeInstalled("curl");
        try (var lan = Lan.of(2)) {
            lan.sh("on 1 ip link add docker0 up type veth peer name inside; on 1 ip link set inside up;"
                    + " on 1 ip addr add 172.17.0.1/16 brd + dev docker0");
            Run terrain = lan.on(1).squash("terrain", "--invite", "--passphrase=a long secret");
            terrain.awaitOut("Phones join at http://10.77.0.1:9000/");
            String url = terrain.out().stream()
                    .filter(line -> line.startsWith("Phones"))
                    .findFirst()
                    .orElseThrow()
                    .replaceFirst(".* ", "");
            assertThat(terrain.out()).containsSequence(QrCodes.of(url).lines());
            terrain.awaitErr("Phones use plain HTTP");

            Run guest =
                    lan.on(2).exec("curl", "--noproxy", "*", "--fail", "--silent", "--remote-name", url + "squash.jar");
            assertThat(guest.awaitExit()).isZero();
            assertThat(guest.folder().resolve("squash.jar"))
                    .hasSameBinaryContentAs(Machine.TARGET.resolve("squash.jar"));

            Run other = lan.on(1).squash("terrain", "--json", "--invite-interface=docker0", "--group-id=1");
            assertThat(other.awaitEvent("invite").get("url").asText()).startsWith("http://172.17.0.1:9010/");
        }
    }

    @Test
    void withoutOneNothingListensOnTcpAndNoServerIsLoaded() throws IOException {
        try (var lan = Lan.of(1)) {
            Run terrain = lan.on(1)
                    .exec(
                            Machine.JAVA,
                            "-Xlog:class+load:file=classes",
                            "-jar",
                            Machine.TARGET.resolve("squash.jar").toString(),
                            "terrain",
                            "--json");
            terrain.awaitEvent("status");
            Run sockets = lan.on(1).exec("ss", "--no-header", "--tcp", "--listening");

            assertThat(sockets.awaitExit()).isZero();
            assertThat(sockets.out()).isEmpty();
            terrain.stop();
            assertThat(Files.readAllLines(terrain.folder().resolve("classes")))
                    .anyMatch(line -> line.contains(".Inviter "))
                    .noneMatch(line -> line.matches(".*(jetty|zxing|databind).*"));
        }
    }

    @Test
    void aMachineOnNoNetworkOrAWrongInterfaceIsNamed() {
        try (var lan = Lan.offline()) {
            Run offline = lan.on(0).squash("terrain", "--invite");
            Run wrong = lan.on(0).squash("terrain", "--invite-interface=wlan9");

            assertThat(offline.awaitExit()).isOne();
            assertThat(offline.err())
                    .anyMatch(line -> line.contains("cannot invite phones: this machine is on no network"));
            assertThat(wrong.awaitExit()).isEqualTo(2);
            assertThat(wrong.err()).anyMatch(line -> line.contains("no interface called \"wlan9\""));
        }
    }
}
