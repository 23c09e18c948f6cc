package squash.net.sniffer.capture;

import java.util.Map;
import java.util.function.Predicate;
import squash.net.wire.message.Address;

/**
 * What the network delivered, and the machine that was listening then dropped.
 *
 * @param byGroup where sockets tell whose they were
 * @param ofAnyGroup those that a capture says were dropped, which may have been anything
 */
public record LocalDrops(Map<Address, Long> byGroup, long ofAnyGroup) {
    public static final LocalDrops NONE = new LocalDrops(Map.of(), 0);

    /** The most that can have been for such groups. */
    public long of(Predicate<Address> groups) {
        return ofAnyGroup
                + byGroup.entrySet().stream()
                        .filter(group -> groups.test(group.getKey()))
                        .mapToLong(Map.Entry::getValue)
                        .sum();
    }
}
