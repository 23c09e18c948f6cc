package squash.launcher.seats;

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
            Run terrain = lan.on(1).withAKeyboard().squash("terrain", "--invite", "--passphrase=a long secret");

            String url = awaitUrl(terrain, 1);
            assertThat(url).startsWith("http://10.77.0.1:9000/");
            assertThat(terrain.out()).containsSequence(QrCodes.of(url).lines());
            terrain.awaitErr("Phones use plain HTTP");

            Run guest =
                    lan.on(2).exec("curl", "--noproxy", "*", "--fail", "--silent", "--remote-name", url + "squash.jar");
            assertThat(guest.awaitExit()).isZero();
            assertThat(guest.folder().resolve("squash.jar"))
                    .hasSameBinaryContentAs(Machine.TARGET.resolve("squash.jar"));

            Run other = lan.on(1).squash("terrain", "--json", "--invite-interface=docker0", "--group-id=1");
            assertThat(other.awaitEvent("invite").get("url").asText()).startsWith("http://172.17.0.1:9010/");

            showAgainMoveAndEnd(terrain, lan);
        }
    }

    private static void showAgainMoveAndEnd(Run terrain, Lan lan) {
        terrain.type("invite wlan9");
        terrain.awaitErr("not done: no interface called \"wlan9\"");
        terrain.type("stop");
        terrain.awaitErr("not done: \"stop\" means nothing here");
        terrain.type("invite");
        assertThat(awaitUrl(terrain, 2)).isEqualTo(awaitUrl(terrain, 1));

        terrain.type("invite docker0");
        assertThat(awaitUrl(terrain, 3)).startsWith("http://172.17.0.1:9000/");
        assertThat(listening(lan)).contains("172.17.0.1").doesNotContain("10.77.0.1");

        terrain.type("uninvite");
        terrain.awaitErr("the invitation has ended");
        assertThat(listening(lan)).doesNotContain(":9000");
        terrain.type("invite");
        assertThat(awaitUrl(terrain, 4)).startsWith("http://172.17.0.1:9000/").isNotEqualTo(awaitUrl(terrain, 3));
    }

    /** The one that it prints at this turn, counted from 1. */
    private static String awaitUrl(Run host, int turn) {
        return host.awaitValue("address number " + turn, () -> host.out().stream()
                        .filter(line -> line.startsWith("Phones join at"))
                        .skip(turn - 1L)
                        .findFirst())
                .replaceFirst(".* ", "");
    }

    private static String listening(Lan lan) {
        Run sockets = lan.on(1).exec("ss", "--no-header", "--numeric", "--tcp", "--listening");
        assertThat(sockets.awaitExit()).isZero();
        return String.join("\n", sockets.out());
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

            assertThat(listening(lan)).isEmpty();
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
