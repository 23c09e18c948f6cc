package squash.launcher.sniffer;

import squash.launcher.console.Table;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.analysis.Identity;
import squash.net.sniffer.decoders.Field;
import squash.net.sniffer.decoders.HexDump;
import squash.net.wire.Packet;
import squash.sim.court.Colour;
import squash.sim.court.Text;

/** A packet as one aligned line, and under it its fields and its bytes if they are wanted. */
record PacketText(AnsiStyle ansi, boolean fields, Dump dump) {
    private static final int COURT_WIDTH = 12;
    private static final int SENDER_WIDTH = 20;
    private static final Table GAME = new Table(1, 12, 21, COURT_WIDTH, SENDER_WIDTH, 9, -6, -5, 0);

    /** What is not the game's has no court and no sender, so its group takes the place of both. */
    private static final Table OTHER = new Table(1, 12, 21, COURT_WIDTH + 1 + SENDER_WIDTH);

    private static final int INDENT = 4;
    private static final int BYTES_IN_LINE = 16;

    /** Which packets have all their bytes shown. */
    enum Dump {
        NONE,
        UNDECODED,
        ALL
    }

    static String heading() {
        return GAME.row("TIME", "SOURCE", "COURT", "SENDER", "TYPE", "SEQ", "BYTES", " DETAILS");
    }

    String of(Dissection packet) {
        var text = new LineBuffer();
        write(packet, text);
        return text.take();
    }

    void write(Dissection packet, LineBuffer out) {
        byte[] payload = packet.captured().payload();
        boolean dumps = dump == Dump.ALL || (dump == Dump.UNDECODED && packet.isUndecoded());
        writeColumns(packet, out);
        if (!dumps && payload.length > 0 && packet.isUnknown()) {
            out.spaces(2);
            out.addAscii(HexDump.spaced(payload, 0, Math.min(payload.length, BYTES_IN_LINE)));
        }
        if (!packet.gist().isEmpty()) {
            out.spaces(2);
            add(packet.isWrong() ? AnsiStyle.RED : AnsiStyle.PLAIN, packet.gist(), out);
        }
        if (fields) {
            addLine(INDENT, "to " + packet.destination() + packet.route(), out);
            packet.fields().forEach(field -> addField(field, INDENT, out));
        }
        if (dumps) {
            HexDump.lines(payload).forEach(line -> addLine(INDENT, line, out));
        }
    }

    private void writeColumns(Dissection packet, LineBuffer out) {
        out.spaces(GAME.spacesAfter(0, addAscii(AnsiStyle.FAINT, packet.clock(), out)));
        out.spaces(GAME.spacesAfter(1, addAscii(AnsiStyle.FAINT, packet.source(), out)));
        Identity sender = packet.sender();
        if (sender == null) {
            out.spaces(OTHER.spacesAfter(2, out.addAscii("to ") + out.addAscii(packet.destination())));
        } else {
            String style = ansi.isOn() ? AnsiStyle.styleOf(sender) : AnsiStyle.PLAIN;
            out.spaces(GAME.spacesAfter(2, out.add(Text.cut(packet.courtLabel(), COURT_WIDTH))));
            out.spaces(GAME.spacesAfter(3, add(style, nameOf(sender), out)));
        }
        out.spaces(GAME.spacesAfter(4, addAscii(styleOf(packet), packet.type(), out)));
        addNumber(packet.sequence(), 5, out);
        out.spaces(1);
        addNumber(String.valueOf(packet.captured().length()), 6, out);
    }

    private void addNumber(String digits, int column, LineBuffer out) {
        out.spaces(GAME.spacesBefore(column, digits.length()));
        addAscii(AnsiStyle.FAINT, digits, out);
    }

    private int addAscii(String style, String text, LineBuffer out) {
        return ansi.isOn() ? add(style, text, out) : out.addAscii(text);
    }

    /** Returns the columns that it takes. */
    private int add(String style, String text, LineBuffer out) {
        if (!ansi.isOn()) {
            return out.add(text);
        }
        out.addAsIs(ansi.write(style, text));
        return Text.columns(text);
    }

    private static void addField(Field field, int indent, LineBuffer out) {
        addLine(indent, field.isShort() ? field.name() + ": " + field.text() : field.name(), out);
        if (!field.isShort()) {
            field.parts().forEach(part -> addField(part, indent + 2, out));
        }
    }

    private static void addLine(int indent, String line, LineBuffer out) {
        out.newLine();
        out.spaces(indent);
        out.add(line);
    }

    /** A long name is cut, and its colour is not. */
    private static String nameOf(Identity sender) {
        Colour colour = sender.colour();
        String suffix = colour == null ? "" : " (" + colour.label() + ")";
        return Text.cut(sender.label(), SENDER_WIDTH - suffix.length()).concat(suffix);
    }

    private static String styleOf(Dissection packet) {
        if (packet.isWrong()) {
            return AnsiStyle.RED;
        }
        if (packet.decoded() instanceof Packet game) {
            return switch (game.message().type()) {
                case QUERY, ANNOUNCE -> AnsiStyle.CYAN;
                case JOIN, LEAVE -> AnsiStyle.GREEN;
                case ASK -> AnsiStyle.YELLOW;
                default -> AnsiStyle.PLAIN;
            };
        }
        return AnsiStyle.FAINT;
    }
}
