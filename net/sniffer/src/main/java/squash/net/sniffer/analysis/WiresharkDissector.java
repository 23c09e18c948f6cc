package squash.net.sniffer.analysis;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.net.wire.Codec;
import squash.net.wire.Envelope;
import squash.net.wire.Header;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.message.Message;

/** Writes the script. */
public final class WiresharkDissector {
    private static final String PLACE_OF_CONSTANTS = "--[[ constants ]]";

    private WiresharkDissector() {}

    public static String lua() {
        try (var file = Objects.requireNonNull(WiresharkDissector.class.getResourceAsStream("squash.lua"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .replace(PLACE_OF_CONSTANTS, constants())
                    .stripTrailing();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String constants() {
        var lines = new StringJoiner("\n");
        BiConsumer<String, Object> define = (name, value) -> lines.add("local " + name + " = " + value);
        define.accept("MAGIC", "0x" + Integer.toHexString(Header.MAGIC));
        define.accept("MAGIC_BYTES", Header.MAGIC_BYTES);
        define.accept("VERSION_AT", Header.VERSION_AT);
        define.accept("TYPE_AT", Header.TYPE_AT);
        define.accept("FLAGS_AT", Header.FLAGS_AT);
        define.accept("COURT_AT", Header.COURT_AT);
        define.accept("SENDER_AT", Header.SENDER_AT);
        define.accept("SEQUENCE_AT", Header.SEQUENCE_AT);
        define.accept("TIME_AT", Header.TIME_AT);
        define.accept("HEADER_BYTES", Codec.HEADER_BYTES);
        define.accept("FIRST_SIGNED_VERSION", Codec.VERSION);
        define.accept("OLD_SEAL_BYTES", Codec.OLD_SEAL_BYTES);
        define.accept("KEY_BYTES", Primitives.KEY_BYTES);
        define.accept("SIGNATURE_BYTES", Primitives.SIGNATURE_BYTES);
        define.accept("TAG_BYTES", Primitives.TAG_BYTES);
        define.accept("SALT_AND_COUNTER_BYTES", Envelope.SALT_AND_COUNTER_BYTES);
        define.accept("SHOWS_KEY", Header.SHOWS_KEY);
        define.accept("RELAYED", Header.RELAYED);
        define.accept("CHECKSUM_BYTES", Codec.CHECKSUM_BYTES);
        define.accept("SEALED", Header.SEALED);
        define.accept("WANTS_COPIES", Header.WANTS_COPIES);

        define.accept(
                "TYPES",
                Stream.of(Message.Type.values())
                        .map(type -> '"' + type.label() + '"')
                        .collect(Collectors.joining(", ", "{ [0] = ", " }")));
        return lines.toString();
    }
}
