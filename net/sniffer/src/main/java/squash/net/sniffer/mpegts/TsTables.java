package squash.net.sniffer.mpegts;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import squash.sim.court.LruMap;

/** Reads the PAT, the PMTs and the SDT, and checks that they, and the sound and picture that they list, keep coming. */
final class TsTables {
    private static final int PAT_PID = 0;
    private static final int SDT_PID = 0x11;
    private static final int PAT = 0x00;
    private static final int PMT = 0x02;
    private static final int SDT = 0x42;
    private static final int SERVICE_DESCRIPTOR = 0x48;
    private static final int MAX_PROGRAMMES = 64;
    private static final int MAX_PARTS = 32;

    /** TR 101 290's limit for a PAT and a PMT. */
    private static final long TABLE_MICROS = 500_000;

    /** The most that it suggests for sound and picture. */
    private static final long PART_MICROS = 5_000_000;

    /** Deadlines are looked at this often, and not for every datagram. */
    private static final long CHECK_MICROS = 10_000;

    private record Service(String provider, String name) {}

    /** What is known of a programme that the PAT lists. */
    private static final class Listed {
        private final int pmtPid;
        private final Deadline pmt;
        private List<ElementaryStream> parts = List.of();

        Listed(int pmtPid, long micros) {
            this.pmtPid = pmtPid;
            pmt = new Deadline(TABLE_MICROS, micros);
        }
    }

    private final Map<Integer, SectionReader> readers =
            new HashMap<>(Map.of(PAT_PID, new SectionReader(), SDT_PID, new SectionReader()));
    private final Map<Integer, Listed> programmes = new TreeMap<>();
    private final Map<Integer, Service> services = new LruMap<>(4 * MAX_PROGRAMMES);
    private final Map<Integer, Deadline> parts = new HashMap<>();
    private final Deadline pat;
    private long checkedMicros;
    private long patErrors;
    private long pmtErrors;
    private long pidErrors;

    TsTables(long nowMicros) {
        pat = new Deadline(TABLE_MICROS, nowMicros);
    }

    /** Takes a datagram's packets. */
    void take(List<TsPacket> packets, long micros) {
        if (Math.abs(micros - checkedMicros) >= CHECK_MICROS) {
            checkedMicros = micros;
            patErrors += pat.lapses(micros) ? 1 : 0;
            programmes.values().forEach(programme -> pmtErrors += programme.pmt.lapses(micros) ? 1 : 0);
            parts.values().forEach(part -> pidErrors += part.lapses(micros) ? 1 : 0);
        }
        for (TsPacket packet : packets) {
            if (packet.isCounted() && !packet.isBroken()) {
                take(packet, micros);
            }
        }
    }

    private void take(TsPacket packet, long micros) {
        Integer pid = packet.pid();
        Deadline part = parts.get(pid);
        if (part != null) {
            part.met(micros);
        }
        SectionReader reader = readers.get(pid);
        if (reader != null && packet.isScrambled()) {
            patErrors += pid == PAT_PID ? 1 : 0;
            pmtErrors += pid != PAT_PID && pid != SDT_PID ? 1 : 0;
        } else if (reader != null) {
            reader.take(packet, section -> read(pid, section, micros));
        }
    }

    private void read(int pid, ByteBuffer section, long micros) {
        int table = section.get(0);
        boolean isInForce = (section.get(5) & 1) == 1;
        try {
            if (pid == PAT_PID && table != PAT) {
                patErrors++;
            } else if (pid == PAT_PID && isInForce) {
                readPat(section, micros);
            } else if (table == PMT && isInForce) {
                readPmt(pid, section, micros);
            } else if (pid == SDT_PID && table == SDT && isInForce) {
                readSdt(section);
            }
        } catch (IndexOutOfBoundsException lengthsThatLie) {
            // What was read before the fault stands.
        }
    }

    private void readPat(ByteBuffer section, long micros) {
        pat.met(micros);
        var listed = new HashMap<Integer, Integer>();
        for (int at = 8; at < section.limit(); at += 4) {
            listed.put((int) section.getChar(at), section.getChar(at + 2) & 0x1FFF);
        }
        // Number 0 is the network's table. Only a PAT of one section shows what is no longer there.
        listed.remove(0);
        boolean isWhole = section.get(7) == 0;
        programmes
                .entrySet()
                .removeIf(old -> listed.getOrDefault(old.getKey(), isWhole ? -1 : old.getValue().pmtPid)
                        != old.getValue().pmtPid);
        listed.forEach((number, pid) -> programmes.computeIfAbsent(
                number, first -> programmes.size() < MAX_PROGRAMMES ? new Listed(pid, micros) : null));
        var tablePids = new HashSet<>(Set.of(PAT_PID, SDT_PID));
        programmes.values().forEach(programme -> tablePids.add(programme.pmtPid));
        readers.keySet().retainAll(tablePids);
        tablePids.forEach(pid -> readers.computeIfAbsent(pid, first -> new SectionReader()));
        watchTheParts(micros);
    }

    private void readPmt(int pid, ByteBuffer section, long micros) {
        Listed programme = programmes.get((int) section.getChar(3));
        if (programme == null || programme.pmtPid != pid) {
            return;
        }
        programme.pmt.met(micros);
        var listed = new ArrayList<ElementaryStream>();
        for (int at = 12 + lengthAt(section, 10);
                at < section.limit() && listed.size() < MAX_PARTS;
                at += 5 + lengthAt(section, at + 3)) {
            listed.add(ElementaryStream.of(
                    section.get(at) & 0xFF, section.getChar(at + 1) & 0x1FFF, descriptorsAfter(section, at + 3)));
        }
        programme.parts = listed;
        watchTheParts(micros);
    }

    private void watchTheParts(long micros) {
        Set<Integer> steady = programmes.values().stream()
                .flatMap(programme -> programme.parts.stream())
                .filter(ElementaryStream::isSteady)
                .map(ElementaryStream::pid)
                .collect(Collectors.toSet());
        parts.keySet().retainAll(steady);
        steady.forEach(pid -> parts.computeIfAbsent(pid, first -> new Deadline(PART_MICROS, micros)));
    }

    /** A service's descriptor has its type, and then its provider and its name, each after its length. */
    private void readSdt(ByteBuffer section) {
        for (int at = 11; at < section.limit(); at += 5 + lengthAt(section, at + 3)) {
            ByteBuffer names = descriptorsAfter(section, at + 3).get(SERVICE_DESCRIPTOR);
            if (names != null) {
                int nameAt = 2 + (names.get(1) & 0xFF);
                services.put(
                        (int) section.getChar(at),
                        new Service(
                                DvbText.of(names.slice(2, nameAt - 2)),
                                DvbText.of(names.slice(nameAt + 1, names.get(nameAt) & 0xFF))));
            }
        }
    }

    private static int lengthAt(ByteBuffer section, int at) {
        return section.getChar(at) & 0xFFF;
    }

    /** By their tags. The length of them all comes first. */
    private static Map<Integer, ByteBuffer> descriptorsAfter(ByteBuffer section, int lengthAt) {
        ByteBuffer all = section.slice(lengthAt + 2, lengthAt(section, lengthAt));
        var descriptors = new TreeMap<Integer, ByteBuffer>();
        for (int at = 0; at < all.limit(); at += 2 + (all.get(at + 1) & 0xFF)) {
            descriptors.put(all.get(at) & 0xFF, all.slice(at + 2, all.get(at + 1) & 0xFF));
        }
        return descriptors;
    }

    List<Programme> programmes() {
        var all = new ArrayList<Programme>();
        programmes.forEach((number, listed) -> {
            Service service = services.getOrDefault(number, new Service("", ""));
            all.add(new Programme(
                    number,
                    service.name(),
                    service.provider(),
                    listed.parts.stream().map(ElementaryStream::codec).toList()));
        });
        return all;
    }

    /** With those that the packets' headers have shown. */
    PriorityErrors errorsWith(long syncLosses, long syncBytes, long continuity) {
        return new PriorityErrors(syncLosses, syncBytes, patErrors, continuity, pmtErrors, pidErrors);
    }
}
