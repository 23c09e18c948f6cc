package squash.net.capture;

import java.util.LinkedHashMap;
import java.util.Map;

/** A map that forgets the entry that has gone unused for longest. */
final class Recent {
    private Recent() {}

    static <K, V> Map<K, V> map(int capacity) {
        return new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > capacity;
            }
        };
    }
}
