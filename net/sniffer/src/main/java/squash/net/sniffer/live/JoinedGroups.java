package squash.net.sniffer.live;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.lan.LanFailure;
import squash.net.lan.Nic;
import squash.net.lan.Subscription;
import squash.net.wire.message.Address.Ip;

/**
 * The groups that a live sniffer listens to, which the user may change as it runs. It fails with a {@link LanFailure}.
 */
public final class JoinedGroups {
    private static final int MAX_NAMED = 6;

    private final GroupReceiver receiver;
    private final int port;
    private final BiConsumer<Ip, Long> onJoin;
    private List<GroupName> groups = List.of();

    /**
     * Fails if none of them can be heard.
     *
     * @param port the game's, and that of any address that comes without one
     * @param onJoin is told of each group, with the time by the receiver's clock
     */
    public JoinedGroups(List<GroupName> wanted, int port, List<String> interfaces, BiConsumer<Ip, Long> onJoin) {
        this.port = port;
        this.onJoin = onJoin;
        try {
            receiver = GroupReceiver.open(
                    subscriptions(wanted), broadcastPort(wanted, port), Nic.lister(interfaces, Nic.Family.ANY));
        } catch (IOException failure) {
            throw deaf(wanted, failure);
        }
        List<String> deaf = complaintsAbout(wanted);
        if (deaf.size() == wanted.size()) {
            receiver.close();
            throw new LanFailure(deaf.get(0));
        }
        settle(wanted);
    }

    public static LanFailure deaf(List<GroupName> groups, IOException failure) {
        String ports = subscriptions(groups).stream()
                .map(subscription -> String.valueOf(subscription.group().port()))
                .distinct()
                .limit(MAX_NAMED)
                .collect(Collectors.joining(" or "));
        return new LanFailure(
                "cannot listen on UDP port " + ports + " (" + failure.getMessage() + "). `squash doctor` says why.");
    }

    public GroupReceiver receiver() {
        return receiver;
    }

    public synchronized List<GroupName> groups() {
        return groups;
    }

    /** Takes groups as the user typed them, with commas or spaces between. If one cannot be heard, none is added. */
    public synchronized void add(String typed) {
        List<GroupName> added = GroupName.parseAll(List.of(typed.strip().split("[,\\s]+")), port);
        List<GroupName> all = GroupName.requireFewEnough(
                Stream.concat(groups.stream(), added.stream()).distinct().toList());
        listenTo(all);
        List<String> deaf = complaintsAbout(added);
        if (!deaf.isEmpty()) {
            listenTo(groups);
            throw new LanFailure(deaf.get(0));
        }
        settle(all);
    }

    public synchronized void drop(List<GroupName> dropped) {
        List<GroupName> left =
                groups.stream().filter(group -> !dropped.contains(group)).toList();
        listenTo(left);
        settle(left);
    }

    private void listenTo(List<GroupName> wanted) {
        try {
            receiver.listenTo(subscriptions(wanted), broadcastPort(wanted, port));
        } catch (IOException failure) {
            throw new LanFailure("cannot change the groups (" + failure.getMessage() + ").");
        }
    }

    private void settle(List<GroupName> wanted) {
        var fresh = new LinkedHashSet<>(subscriptions(wanted));
        subscriptions(groups).forEach(fresh::remove);
        fresh.forEach(subscription -> onJoin.accept(subscription.group().host(), receiver.nowMicros()));
        groups = wanted;
    }

    /** What it listens to, and then a sentence for each group that it cannot hear. */
    public synchronized List<String> remarks() {
        String names = groups.size() > MAX_NAMED
                ? groups.size() + " groups"
                : groups.isEmpty()
                        ? "no group"
                        : groups.stream().map(GroupName::toString).collect(Collectors.joining(" and "));
        var remarks = new ArrayList<>(
                List.of("listening to " + names + ", on " + String.join(", ", receiver.interfaces()) + "."));
        remarks.addAll(complaintsAbout(groups));
        return remarks;
    }

    /** The game can still be heard by broadcast where no group can be joined. */
    private List<String> complaintsAbout(List<GroupName> some) {
        Map<Subscription, String> unheard = receiver.unheard();
        return some.stream()
                .filter(group -> !group.isGame() && unheard.keySet().containsAll(group.subscriptions()))
                .map(group -> "cannot listen to " + group + " ("
                        + unheard.get(group.subscriptions().get(0)) + ").")
                .toList();
    }

    private static List<Subscription> subscriptions(List<GroupName> groups) {
        return groups.stream().flatMap(group -> group.subscriptions().stream()).toList();
    }

    private static int broadcastPort(List<GroupName> groups, int port) {
        return groups.stream().anyMatch(GroupName::isGame) ? port : GroupReceiver.NO_BROADCASTS;
    }
}
