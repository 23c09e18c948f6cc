package squash.net.sniffer.decoders;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.xbill.DNS.AAAARecord;
import org.xbill.DNS.ARecord;
import org.xbill.DNS.Flags;
import org.xbill.DNS.Header;
import org.xbill.DNS.Message;
import org.xbill.DNS.NSECRecord;
import org.xbill.DNS.Name;
import org.xbill.DNS.Opcode;
import org.xbill.DNS.PTRRecord;
import org.xbill.DNS.SRVRecord;
import org.xbill.DNS.Section;
import org.xbill.DNS.TXTRecord;
import org.xbill.DNS.Type;
import squash.net.lan.Addresses;
import squash.sim.court.Text;

/** Multicast DNS (RFC 6762), by which printers and the like are found. */
public record Mdns(boolean response, List<String> questions, List<String> records) implements ForeignMessage {
    public static final int PORT = 5353;

    /** The most that the RFC allows. Names can point at each other, so a longer message could be slow to read. */
    private static final int MAX_BYTES = 9000;

    private static final int MAX_IN_GIST = 6;
    private static final int MAX_READ_ONE_BY_ONE = 64;
    private static final int TRUNCATED = 0x02;
    private static final char PRIVATE_TYPE = 0xFF00;
    private static final String MALFORMED = "(malformed)";

    public static @Nullable Mdns decode(byte[] payload) {
        if (payload.length > MAX_BYTES || payload.length < Header.LENGTH) {
            return null;
        }
        Message whole = parse(payload);
        // With no records, it has the questions alone.
        Message message = whole == null ? parse(withRecords(payload, 0)) : whole;
        if (message == null || message.getHeader().getOpcode() != Opcode.QUERY) {
            return null;
        }
        List<String> questions = message.getSection(Section.QUESTION).stream()
                .map(question -> text(question.getName()) + " " + Type.string(question.getType()))
                .toList();
        List<String> records = whole == null
                ? oneByOne(payload, message.numBytes())
                : Stream.of(Section.ANSWER, Section.AUTHORITY, Section.ADDITIONAL)
                        .flatMap(section -> whole.getSection(section).stream())
                        .filter(record -> record.getType() != Type.OPT)
                        .map(Mdns::text)
                        .toList();
        return questions.isEmpty() && records.stream().allMatch(record -> record.endsWith(MALFORMED))
                ? null
                : new Mdns(message.getHeader().getFlag(Flags.QR), questions, records);
    }

    /**
     * Null if any part of it is wrong, which dnsjava would pass over in silence if the message says that more follows.
     */
    private static @Nullable Message parse(byte[] payload) {
        byte[] copy = payload.clone();
        copy[2] &= (byte) ~TRUNCATED;
        try {
            return new Message(copy);
        } catch (IOException | RuntimeException notDns) {
            // dnsjava refuses some values of some records with unchecked exceptions.
            return null;
        }
    }

    /**
     * dnsjava reads a message whole or not at all, and a record needs the names before it. So the message is read up to
     * each record in turn, and one that fails is given a type of which dnsjava reads nothing.
     */
    private static List<String> oneByOne(byte[] payload, int firstAt) {
        var bytes = ByteBuffer.wrap(payload.clone());
        int count = bytes.getChar(6) + bytes.getChar(8) + bytes.getChar(10);
        var records = new ArrayList<String>();
        for (int index = 0, at = firstAt; index < Math.min(count, MAX_READ_ONE_BY_ONE); index++) {
            Message upToIt = parse(withRecords(bytes.array(), index + 1));
            int typeAt = afterName(bytes, at);
            String malformed = null;
            if (upToIt == null && typeAt + 2 <= payload.length) {
                malformed = " " + Type.string(bytes.getChar(typeAt)) + " " + MALFORMED;
                upToIt = parse(withRecords(bytes.putChar(typeAt, PRIVATE_TYPE).array(), index + 1));
            }
            if (upToIt == null) {
                records.add("the rest " + MALFORMED);
                break;
            }
            org.xbill.DNS.Record record = upToIt.getSection(Section.ANSWER).get(index);
            if (record.getType() != Type.OPT) {
                records.add(malformed == null ? text(record) : text(record.getName()) + malformed);
            }
            at = upToIt.numBytes();
        }
        return records;
    }

    /** The same message, as if it ended after so many records, all of them answers. */
    private static byte[] withRecords(byte[] payload, int count) {
        return ByteBuffer.wrap(payload.clone())
                .putChar(6, (char) count)
                .putInt(8, 0)
                .array();
    }

    /** A name's labels end with a 0, or with two bytes that point to the rest of it. */
    private static int afterName(ByteBuffer bytes, int start) {
        int at = start;
        while (at < bytes.limit() && bytes.get(at) > 0) {
            at += 1 + bytes.get(at);
        }
        return at + (at < bytes.limit() && bytes.get(at) < 0 ? 2 : 1);
    }

    private static String text(org.xbill.DNS.Record record) {
        return (text(record.getName()) + " " + Type.string(record.getType()) + " " + value(record)).strip()
                + (record.getTTL() == 0 ? " (goodbye)" : "");
    }

    private static String value(org.xbill.DNS.Record record) {
        if (record instanceof PTRRecord pointer) {
            return text(pointer.getTarget());
        } else if (record instanceof SRVRecord service) {
            return text(service.getTarget()) + ":" + service.getPort();
        } else if (record instanceof ARecord host) {
            return Addresses.of(host.getAddress()).toString();
        } else if (record instanceof AAAARecord host) {
            return Addresses.of(host.getAddress()).toString();
        } else if (record instanceof TXTRecord notes) {
            return notes.getStringsAsByteArrays().stream()
                    .map(note -> new String(note, StandardCharsets.UTF_8))
                    .collect(Collectors.joining(" "));
        } else if (record instanceof NSECRecord only) {
            return IntStream.of(only.getTypes()).mapToObj(Type::string).collect(Collectors.joining(" "));
        }
        return record.rdataToString();
    }

    /** mDNS has names in UTF-8, which dnsjava would write as escapes. Each label starts with its length. */
    private static String text(Name name) {
        return IntStream.range(0, name.labels() - 1)
                .mapToObj(name::getLabel)
                .map(label -> new String(label, 1, label.length - 1, StandardCharsets.UTF_8))
                .collect(Collectors.joining("."));
    }

    @Override
    public String gist() {
        List<String> said = response || questions.isEmpty() ? records : questions;
        return (response ? "mDNS answer " : "mDNS query ")
                + said.stream()
                        .limit(MAX_IN_GIST)
                        .map(item -> Text.cut(item, 120))
                        .collect(Collectors.joining(", "))
                + (said.size() > MAX_IN_GIST ? ", and " + (said.size() - MAX_IN_GIST) + " more" : "");
    }
}
