package squash.launcher.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** Checks that processes tell one history. */
public final class Agreement {
    private Agreement() {}

    /**
     * From the moment that the last of them had joined, each has printed the same strikes and impacts of this ball, in
     * the same order, as far as it has got; and each has got as far as this many strikes. Waits for that many.
     */
    public static void onContacts(List<Run> runs, String ball, int strikes) {
        double since = runs.stream()
                .mapToDouble(run -> run.awaitEvent("strike", event -> isOf(event, ball))
                        .get("t")
                        .asDouble())
                .max()
                .orElseThrow();
        for (Run run : runs) {
            run.await(
                    strikes + " strikes",
                    () -> contacts(run, ball, since).stream()
                                    .filter(event -> event.has("player"))
                                    .count()
                            >= strikes);
        }
        var histories = runs.stream().map(run -> contacts(run, ball, since)).toList();
        int shared = histories.stream().mapToInt(List::size).min().orElseThrow();
        for (int i = 1; i < runs.size(); i++) {
            assertThat(histories.get(i).subList(0, shared))
                    .as("%s against %s", runs.get(i).folder(), runs.get(0).folder())
                    .isEqualTo(histories.get(0).subList(0, shared));
        }
    }

    private static List<JsonNode> contacts(Run run, String ball, double since) {
        return run.events("strike", "impact").stream()
                .filter(event -> isOf(event, ball) && event.get("t").asDouble() >= since)
                .toList();
    }

    private static boolean isOf(JsonNode event, String ball) {
        return event.get("ball").asText().equals(ball);
    }
}
