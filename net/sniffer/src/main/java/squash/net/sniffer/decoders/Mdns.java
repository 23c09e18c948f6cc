package squash.net.sniffer.decoders;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.xbill.DNS.AAAARecord;
import org.xbill.DNS.ARecord;
import org.xbill.DNS.Flags;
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
import squash.sim.text.Text;

/** Multicast DNS (RFC 6762), by which printers and the like are found. */
public record Mdns(boolean isResponse, List<String> questions, List<String> records) implements ForeignMessage {
    public static final int PORT = 5353;

    /** The most that the RFC allows. Names can point at each other, so a longer message could be slow to read. */
    private static final int MAX_BYTES = 9000;

    private static final int MAX_IN_GIST = 6;

    public static @Nullable Mdns decode(byte[] payload) {
        if (payload.length > MAX_BYTES) {
            return null;
        }
        try {
            var message = new Message(payload);
            List<String> questions = message.getSection(Section.QUESTION).stream()
                    .map(question -> text(question.getName()) + " " + Type.string(question.getType()))
                    .toList();
            List<String> records = Stream.of(Section.ANSWER, Section.AUTHORITY, Section.ADDITIONAL)
                    .flatMap(section -> message.getSection(section).stream())
                    .filter(record -> record.getType() != Type.OPT)
                    .map(Mdns::text)
                    .toList();
            return message.getHeader().getOpcode() != Opcode.QUERY || (questions.isEmpty() && records.isEmpty())
                    ? null
                    : new Mdns(message.getHeader().getFlag(Flags.QR), questions, records);
        } catch (IOException | RuntimeException notDns) {
            // dnsjava refuses some values of some records with unchecked exceptions.
            return null;
        }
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
    public ForeignProtocol protocol() {
        return ForeignProtocol.MDNS;
    }

    @Override
    public String gist() {
        List<String> said = isResponse || questions.isEmpty() ? records : questions;
        return (isResponse ? "mDNS answer " : "mDNS query ")
                + said.stream()
                        .limit(MAX_IN_GIST)
                        .map(item -> Text.cut(item, 120))
                        .collect(Collectors.joining(", "))
                + (said.size() > MAX_IN_GIST ? ", and " + (said.size() - MAX_IN_GIST) + " more" : "");
    }

    @Override
    public List<Field> fields() {
        return List.of(
                new Field("response", isResponse), new Field("questions", questions), new Field("records", records));
    }
}
