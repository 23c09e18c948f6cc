package squash.net.sniffer.mpegts;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import squash.sim.court.Text;

/** A name in an SDT (ETSI EN 300 468, annex A). A first byte below a space chooses its character set. */
final class DvbText {
    /** The default, ISO 6937, writes an accent as a byte from 0xC1 up before its letter. These are Unicode's. */
    private static final String ACCENTS =
            "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u0308\u030A\u0327\u0332\u030B\u0328\u030C";

    /** Its letters from 0xE0 up. */
    private static final String LETTERS = "ΩÆĐªĦ?ĲĿŁØŒºÞŦŊŉĸæđðħıĳŀłøœßþŧŋ-";

    private DvbText() {}

    /** Safe to show, and without DVB's marks for emphasis. */
    static String of(ByteBuffer bytes) {
        int first = bytes.limit() == 0 ? ' ' : bytes.get(0) & 0xFF;
        String text =
                switch (first) {
                    case 0x10 -> decode(bytes, 3, "ISO-8859-" + bytes.get(2));
                    case 0x11, 0x14 -> decode(bytes, 1, "UTF-16BE");
                    case 0x12 -> decode(bytes, 1, "EUC-KR");
                    case 0x13 -> decode(bytes, 1, "GB2312");
                    case 0x15 -> decode(bytes, 1, "UTF-8");
                    default -> first < ' ' ? decode(bytes, 1, "ISO-8859-" + (first + 4)) : latin(bytes);
                };
        return Text.safe(text.replaceAll("[\\x80-\\x9F\\uE080-\\uE09F]", "")).strip();
    }

    private static String decode(ByteBuffer bytes, int from, String name) {
        Charset charset = Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.US_ASCII;
        return charset.decode(bytes.slice(from, bytes.limit() - from)).toString();
    }

    private static String latin(ByteBuffer bytes) {
        var text = new StringBuilder();
        for (int at = 0; at < bytes.limit(); at++) {
            int code = bytes.get(at) & 0xFF;
            if (code >= 0xC1 && code <= 0xCF && at + 1 < bytes.limit()) {
                text.append((char) (bytes.get(++at) & 0x7F)).append(ACCENTS.charAt(code - 0xC1));
            } else {
                text.append(code >= 0xE0 ? LETTERS.charAt(code - 0xE0) : (char) code);
            }
        }
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }
}
