package squash.launcher.sniffer;

import java.nio.charset.StandardCharsets;
import java.util.List;
import squash.net.lan.LanFailure;
import squash.net.sniffer.live.GroupName;

/** A Jazzer target, for {@code tools/fuzz}: any {@code --group} is refused, or is multicast and reads back the same. */
public final class GroupFuzz {
    private GroupFuzz() {}

    public static void fuzzerTestOneInput(byte[] typed) {
        GroupName group;
        try {
            group = parse(new String(typed, StandardCharsets.UTF_8));
        } catch (LanFailure refused) {
            return;
        }
        if (!group.equals(parse(group.label()))
                || !group.subscriptions().stream()
                        .allMatch(one -> one.group().host().isMulticast())) {
            throw new AssertionError(group.subscriptions() + " came back as "
                    + parse(group.label()).subscriptions());
        }
    }

    private static GroupName parse(String typed) {
        return GroupName.parseAll(List.of(typed), 9000).get(0);
    }
}
