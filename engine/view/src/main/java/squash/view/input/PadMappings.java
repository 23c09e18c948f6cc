package squash.view.input;

import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds a pad a mapping that was written for other firmware. A GUID is eight words of four hex digits, low byte first:
 * the bus, a checksum, the vendor, 0, the product, 0, the version and a driver.
 */
final class PadMappings {
    private static final int GUID_DIGITS = 32;
    private static final Pattern BY_PRODUCT =
            Pattern.compile("[0-9a-f]{8}((?!0000)[0-9a-f]{4}0000[0-9a-f]{4}0000)[0-9a-f]{8}");

    private PadMappings() {}

    /**
     * The lines of this text for the same vendor and product, made out to this GUID. The likeliest is first: a pad's
     * buttons are numbered one way on a cable and another by Bluetooth, and seldom change from one version to the next.
     */
    static List<String> likeThatOf(String guid, String text) {
        Matcher product = BY_PRODUCT.matcher(guid);
        if (!product.matches()) {
            return List.of();
        }
        return Pattern.compile("[0-9a-f]{8}" + product.group(1) + "[0-9a-f]{8},[^\\r\\n\\x00]+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .sorted(Comparator.comparing((String line) -> wordOf(line, 0) != wordOf(guid, 0))
                        .thenComparingInt(line -> Math.abs(wordOf(line, 6) - wordOf(guid, 6))))
                .map(line -> guid + line.substring(GUID_DIGITS))
                .toList();
    }

    private static int wordOf(String guid, int place) {
        return Character.reverseBytes((char) HexFormat.fromHexDigits(guid, 4 * place, 4 * place + 4));
    }
}
