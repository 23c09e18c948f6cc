package squash.launcher.sniffer;

import java.util.List;
import squash.launcher.system.Failure;
import squash.net.lan.LanFailure;
import squash.net.sniffer.live.GroupName;

/** The option {@code --group}, which several commands take. */
final class GroupOption {
    private GroupOption() {}

    /** An address with no port gets {@code port}. */
    static List<GroupName> parse(List<String> typed, int port) {
        try {
            return GroupName.parseAll(typed, port);
        } catch (LanFailure wrong) {
            throw Failure.ofUsage(String.valueOf(wrong.getMessage()));
        }
    }
}
