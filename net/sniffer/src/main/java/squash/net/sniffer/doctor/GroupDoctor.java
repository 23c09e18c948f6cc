package squash.net.sniffer.doctor;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.DatagramSocket;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import squash.net.lan.Addresses;
import squash.net.lan.Nic;
import squash.net.lan.Subscription;
import squash.net.sniffer.analysis.Analyser;
import squash.net.sniffer.analysis.Authenticator;
import squash.net.sniffer.analysis.GameAnalyser;
import squash.net.sniffer.analysis.PacketFilter;
import squash.net.sniffer.analysis.Statistics;
import squash.net.sniffer.capture.LocalDrops;
import squash.net.sniffer.capture.Udp;
import squash.net.sniffer.live.GroupName;
import squash.net.sniffer.live.GroupReceiver;
import squash.net.sniffer.live.KernelCounts;
import squash.net.sniffer.streams.FlowKey;
import squash.net.sniffer.streams.StreamRow;
import squash.net.wire.legacy.CaptureCodec;
import squash.net.wire.message.Address;
import squash.net.wire.message.Address.Ip;

/**
 * Finds out whether a group arrives, with nobody to help at the other end. It only listens.
 *
 * @param named the interfaces that the user wants it on; none means any
 */
public record GroupDoctor(GroupName group, List<String> named, BooleanSupplier isOver) {
    /** Long enough for a switch to act on a join, and for a stream of one datagram a second to be counted. */
    public static final long USUAL_MICROS = 4_000_000;

    private static final long SECOND_LOOK_MICROS = 2_000_000;
    private static final long TICK_NANOS = 100_000_000;

    /**
     * All that it has found out.
     *
     * @param tried the interfaces that can carry the group
     * @param refusals the system's words, by each interface that would not join
     * @param portRefusal the system's words, if the port cannot be had
     * @param kernel what the kernel dropped because the group was joined
     * @param elsewhere what comes if any interface and any source will do; looked for only if nothing else came
     * @param filtering the interfaces on which {@code rp_filter} is on
     * @param usualInterface the one on which a program that names none joins; empty if there is no route
     * @param limitReached Linux's limit on one socket's memberships, if this machine has that many
     */
    public record Findings(
            GroupName group,
            Platform platform,
            List<String> tried,
            Statistics arrived,
            Map<String, String> refusals,
            @Nullable String portRefusal,
            KernelCounts kernel,
            List<StreamRow> elsewhere,
            List<String> filtering,
            String usualInterface,
            OptionalLong limitReached) {
        public boolean hasArrived() {
            return !arrived.streams().isEmpty() || !arrived.senders().isEmpty();
        }
    }

    /** Listens for so long, and if nothing comes, for as long again and a little more to find out why. */
    public Findings run(long micros) throws IOException {
        List<Subscription> wanted = group.subscriptions();
        Ip address = wanted.get(0).group().host();
        List<Nic> nics = reaching(Nic.lister(named, Nic.Family.ANY).get());
        boolean wasJoined = KernelCounts.isJoined(address);
        long limit = KernelCounts.setting("igmp_max_memberships").orElse(Long.MAX_VALUE);
        OptionalLong limitReached = KernelCounts.memberships() >= limit ? OptionalLong.of(limit) : OptionalLong.empty();
        var refusals = new TreeMap<String, String>();
        var start = KernelCounts.Snapshot.now();
        String portRefusal = null;
        Statistics arrived = new Statistics(0, List.of(), List.of(), Map.of());
        long startNanos = System.nanoTime();
        try {
            arrived = listen(wanted, nics, micros, refusals, isOver);
        } catch (BindException refused) {
            portRefusal = String.valueOf(refused.getMessage());
        }
        long joinedNanos = System.nanoTime() - startNanos;
        var left = KernelCounts.Snapshot.now();
        KernelCounts kernel = left.since(start, address.isV6());
        List<StreamRow> elsewhere = List.of();
        if (arrived.streams().isEmpty() && arrived.senders().isEmpty() && portRefusal == null) {
            // Where another program has joined too, the group's datagrams are in the background as well.
            if (!wasJoined && !kernel.equals(new KernelCounts(0, 0, 0))) {
                pause(1000 * USUAL_MICROS);
                kernel = kernel.beyond(
                        KernelCounts.Snapshot.now().since(left, address.isV6()), joinedNanos / (1000.0 * USUAL_MICROS));
            }
            elsewhere = lookElsewhere(wanted);
        }
        List<String> tried = nics.stream()
                .filter(nic -> !nic.isLoopback() || named.contains(nic.name()))
                .map(Nic::name)
                .toList();
        long filtersAll = KernelCounts.setting("conf/all/rp_filter").orElse(0);
        List<String> filtering = tried.stream()
                .filter(name -> filtersAll
                                + KernelCounts.setting("conf/" + name + "/rp_filter")
                                        .orElse(0)
                        > 0)
                .toList();
        return new Findings(
                group,
                Platform.HERE,
                tried,
                arrived,
                refusals,
                portRefusal,
                kernel,
                elsewhere,
                filtering,
                usualInterface(wanted.get(0).group()),
                limitReached);
    }

    private List<Nic> reaching(List<Nic> nics) {
        return nics.stream()
                .filter(nic -> group.subscriptions().stream()
                        .anyMatch(one -> nic.reaches(one.group().host())))
                .toList();
    }

    private List<StreamRow> lookElsewhere(List<Subscription> wanted) throws IOException {
        if (named.isEmpty() && wanted.get(0).source() == null) {
            return List.of();
        }
        List<Subscription> fromAnyone =
                wanted.stream().map(one -> Subscription.of(one.group())).toList();
        return listen(
                        fromAnyone,
                        reaching(Nic.lister(List.of(), Nic.Family.ANY).get()),
                        SECOND_LOOK_MICROS,
                        new TreeMap<>(),
                        () -> false)
                .streams();
    }

    /** Linux gives an IPv6 socket a group of wide scope from every interface, so those are joined in turn. */
    private static Statistics listen(
            List<Subscription> groups,
            List<Nic> nics,
            long micros,
            Map<String, String> refusals,
            BooleanSupplier isOver)
            throws IOException {
        Ip address = groups.get(0).group().host();
        List<Nic> links = nics.stream().filter(nic -> !nic.isLoopback()).toList();
        List<List<Nic>> turns = address.isV6() && !address.isLinkScoped() && !links.isEmpty()
                ? links.stream().map(List::of).toList()
                : List.of(nics);
        var analyser = new Analyser(
                null,
                PacketFilter.NONE,
                new Authenticator(null, /* verifies= */ false),
                /* describes= */ false,
                remark -> {});
        var codec = new CaptureCodec();
        var rows = new ArrayList<StreamRow>();
        Statistics latest = analyser.statisticsAt(0, true, LocalDrops.NONE);
        for (List<Nic> turn : turns) {
            try (var receiver = GroupReceiver.open(groups, GroupReceiver.NO_BROADCASTS, () -> turn)) {
                long end = receiver.nowMicros() + Math.max(Math.min(micros, SECOND_LOOK_MICROS), micros / turns.size());
                while (receiver.nowMicros() < end && !isOver.getAsBoolean()) {
                    if (receiver.next(TICK_NANOS) instanceof Udp udp) {
                        analyser.read(udp, GameAnalyser.decode(codec, udp));
                    }
                }
                refusals.putAll(receiver.refusals());
                // A stream of an earlier turn has not stopped, so its row is the one that it had then.
                latest = analyser.statisticsAt(receiver.nowMicros(), true, receiver.drops());
                Set<FlowKey> known = rows.stream().map(StreamRow::key).collect(Collectors.toSet());
                latest.streams().stream()
                        .filter(row -> !known.contains(row.key()))
                        .forEach(rows::add);
            }
        }
        return new Statistics(latest.micros(), latest.senders(), rows, latest.droppedHere());
    }

    private static void pause(long nanos) throws IOException {
        try {
            TimeUnit.NANOSECONDS.sleep(nanos);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** Connecting a datagram socket sends nothing, and has the system choose the route. */
    private static String usualInterface(Address group) {
        try (var socket = new DatagramSocket()) {
            socket.connect(Addresses.socket(group));
            NetworkInterface device = NetworkInterface.getByInetAddress(socket.getLocalAddress());
            return device == null ? "" : device.getName();
        } catch (IOException | UncheckedIOException noRoute) {
            return "";
        }
    }
}
