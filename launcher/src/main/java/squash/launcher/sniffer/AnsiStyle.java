package squash.launcher.sniffer;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi;
import squash.net.sniffer.analysis.Identity;
import squash.sim.court.Colour;
import squash.sim.court.Text;

/** Colours and cursor moves for a terminal, and nothing at all for a pipe or where NO_COLOR is set. */
record AnsiStyle(boolean isOn) {
    static final String BOLD = "1";
    static final String FAINT = "2";
    static final String RED = "31";
    static final String GREEN = "32";
    static final String YELLOW = "33";
    static final String CYAN = "36";
    static final String PLAIN = "";

    static AnsiStyle forStandardOutput() {
        return new AnsiStyle(Ansi.AUTO.enabled());
    }

    /** Makes the text safe first. */
    String write(String style, String text) {
        String safe = Text.safe(text);
        return isOn && !style.isEmpty() ? "\033[" + style + "m" + safe + "\033[0m" : safe;
    }

    /** One of the 256 colours, away from black and white so that it shows on either. */
    static String styleOf(@Nullable Identity sender) {
        Colour colour = sender == null ? null : sender.colour();
        if (colour == null) {
            return PLAIN;
        }
        int cube = 0;
        for (int shift = 16; shift >= 0; shift -= 8) {
            cube = 6 * cube + 1 + Math.round((colour.rgb() >> shift & 0xFF) * 3 / 255f);
        }
        return "38;5;" + (16 + cube);
    }

    /** Goes to the top of an empty screen. */
    String clear() {
        return isOn ? "\033[H\033[J" : "";
    }
}
