package squash.launcher.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import squash.launcher.rig.Agreement;
import squash.launcher.rig.Machine;
import squash.launcher.rig.Run;

/** The jar, as real processes. They keep to loopback and to a port of their own, so any user can run them anywhere. */
class LoopbackMatchIT {
    private String network;

    @BeforeEach
    void findLoopbackAndAFreePort() throws IOException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (var socket = new DatagramSocket(0, loopback)) {
            network = "--interface="
                    + NetworkInterface.getByInetAddress(loopback).getName() + " --port=" + socket.getLocalPort();
        }
    }

    /** Doubles need no lead of two, so a match to one point is one rally, and with this seed it is a short one. */
    @Test
    void botsFinishAMatchAndAllTellItAlike() {
        try (Run terrain = start(
                        "terrain --rules doubles --points 1 --games 1 --bounce pro --bots 2 --skill 1 --seed 18");
                Run ball = start("ball");
                Run ann = start("bot --skill 1 --seed 18");
                Run bob = start("bot --skill 1 --seed 18")) {
            var all = List.of(terrain, ball, ann, bob);

            JsonNode last = terrain.awaitEvent("call", LoopbackMatchIT::endsTheMatch);

            assertThat(all).allSatisfy(run -> assertThat(run.awaitEvent("call", LoopbackMatchIT::endsTheMatch))
                    .isEqualTo(last));
            assertThat(last.get("score").fieldNames()).toIterable().hasSize(4).contains(idOf(ann), idOf(bob));
            Agreement.onContacts(all, idOf(ball), 1);
        }
    }

    private static String idOf(Run run) {
        return run.awaitEvent("ready").get("id").asText();
    }

    private Run start(String command) {
        return Machine.local().squash((command + " --json " + network).split(" "));
    }

    private static boolean endsTheMatch(JsonNode call) {
        return call.get("games").valueStream().anyMatch(games -> games.asInt() == 1);
    }
}
