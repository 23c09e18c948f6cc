package squash.view.input;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import squash.view.settings.Key;

/**
 * When each button came up. GLFW dates no event, so the buttons are looked at more often than a frame is drawn, and a
 * release is put half way between the last look that found its button down and the first that did not.
 */
final class Releases {
    private final Map<Key, Double> upAt = new HashMap<>();
    private Set<Key> down = Set.of();
    private double lookedAt;

    void look(Set<Key> held, double nowSeconds) {
        down.stream()
                .filter(button -> !held.contains(button))
                .forEach(button -> upAt.put(button, (lookedAt + nowSeconds) / 2));
        down = Set.copyOf(held);
        lookedAt = nowSeconds;
    }

    /** Those that have come up since the last call, each with how many seconds before the latest look. */
    Map<Key, Double> take() {
        var ages = new HashMap<>(upAt);
        ages.replaceAll((button, at) -> lookedAt - at);
        upAt.clear();
        return ages;
    }
}
