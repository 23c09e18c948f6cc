package squash.net.sniffer.doctor;

import org.jspecify.annotations.Nullable;
import squash.net.wire.Groups;

/**
 * What a doctor is to test.
 *
 * @param group the game's lobby, or any other
 * @param host the one machine to judge, which is also tried by address; null for whoever is heard
 */
public record DoctorTarget(
        int port, int group, int ttl, @Nullable Integer host) {
    /** Where terrains take queries by address. */
    int terrainPort() {
        return port + 1;
    }

    /** Where a doctor takes probes by address, and sends from. */
    int doctorPort() {
        return port + 2;
    }

    /** In backquotes. */
    String joinCommand(String address) {
        return "`squash player " + address + (port == Groups.DEFAULT_PORT ? "" : " --port=" + port) + "`";
    }

    /** Whether there are courts to ask. */
    boolean isTheLobby() {
        return group == Groups.LOBBY;
    }
}
