package squash.net.sniffer.mpegts;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;

/**
 * One part of a programme, as its PMT lists it.
 *
 * @param isSteady whether it is sound or picture, which never pauses as subtitles do
 */
record ElementaryStream(int pid, String codec, boolean isSteady) {
    private static final int PRIVATE_DATA = 0x06;
    private static final int REGISTRATION = 0x05;

    private static final Map<Integer, String> BY_TYPE = Map.ofEntries(
            Map.entry(0x01, "MPEG-1 video"),
            Map.entry(0x02, "MPEG-2 video"),
            Map.entry(0x03, "MPEG audio"),
            Map.entry(0x04, "MPEG audio"),
            Map.entry(0x0F, "AAC"),
            Map.entry(0x10, "MPEG-4 video"),
            Map.entry(0x11, "AAC"),
            Map.entry(0x1B, "H.264"),
            Map.entry(0x21, "JPEG 2000"),
            Map.entry(0x24, "H.265"),
            Map.entry(0x33, "H.266"),
            Map.entry(0x81, "AC-3"),
            Map.entry(0x87, "E-AC-3"),
            Map.entry(0xEA, "VC-1"));

    private static final Map<Integer, String> DATA_BY_TYPE =
            Map.of(0x05, "data", 0x0B, "data", 0x15, "metadata", 0x86, "SCTE-35");

    /** Private data says what it is in a descriptor: by DVB's tag, or by four registered letters. */
    private static final Map<Integer, String> BY_TAG = Map.of(0x6A, "AC-3", 0x7A, "E-AC-3", 0x7B, "DTS", 0x7C, "AAC");

    private static final Map<Integer, String> DATA_BY_TAG = Map.of(0x56, "teletext", 0x59, "subtitles");
    private static final Map<String, String> BY_LETTERS = Map.of(
            "AC-3", "AC-3", "EAC3", "E-AC-3", "Opus", "Opus", "AV01", "AV1", "HEVC", "H.265", "BSSD", "SMPTE 302M");

    static ElementaryStream of(int type, int pid, Map<Integer, ByteBuffer> descriptors) {
        String steady = BY_TYPE.get(type);
        String sparse =
                DATA_BY_TYPE.getOrDefault(type, "type 0x" + HexFormat.of().toHexDigits((byte) type));
        if (type == PRIVATE_DATA) {
            ByteBuffer letters = descriptors.get(REGISTRATION);
            if (letters != null && letters.limit() >= 4) {
                steady = BY_LETTERS.get(
                        StandardCharsets.US_ASCII.decode(letters.slice(0, 4)).toString());
            }
            for (int tag : descriptors.keySet()) {
                steady = BY_TAG.getOrDefault(tag, steady);
                sparse = DATA_BY_TAG.getOrDefault(tag, sparse);
            }
        }
        return new ElementaryStream(pid, steady == null ? sparse : steady, steady != null);
    }
}
