package squash.launcher.sniffer;

import squash.launcher.sniffer.analysis.Dissection;
import squash.launcher.sniffer.reading.Field;
import squash.launcher.sniffer.reading.HexDump;
import squash.launcher.sniffer.reading.Reading;
import squash.launcher.sniffer.reading.Text;
import squash.net.sniffer.capture.Directory;
import squash.net.wire.Packet;
import squash.sim.court.Colour;

/** A packet as one aligned line, and under it its fields and its bytes if they are wanted. */
record PacketText(AnsiStyle ansi, boolean fields, Dump dump) {
    private static final int TIME = 12;
    private static final int SOURCE = 21;
    private static final int COURT = 12;
    private static final int SENDER = 20;
    private static final int TYPE = 9;
    private static final int SEQUENCE = 6;
    private static final int BYTES = 5;
    private static final int INDENT = 4;
    private static final int BYTES_IN_LINE = 16;

    /** Which packets have all their bytes shown. */
    enum Dump {
        NONE,
        UNDECODED,
        ALL
    }

    static String heading() {
        return String.join(
                " ",
                Text.pad("TIME", TIME),
                Text.pad("SOURCE", SOURCE),
                Text.pad("COURT", COURT),
                Text.pad("SENDER", SENDER),
                Text.pad("TYPE", TYPE),
                Text.pad("SEQ", -SEQUENCE),
                Text.pad("BYTES", -BYTES),
                " DETAILS");
    }

    String of(Dissection packet) {
        var text = new LineBuffer();
        write(packet, text);
        return text.take();
    }

    void write(Dissection packet, LineBuffer out) {
        Reading reading = packet.reading();
        byte[] payload = packet.sighting().payload();
        boolean dumps = dump == Dump.ALL || (dump == Dump.UNDECODED && packet.isUndecoded());
        writeColumns(reading, out);
        if (!dumps && payload.length > 0 && packet.isUnknown()) {
            out.spaces(2);
            out.addAscii(HexDump.spaced(payload, 0, Math.min(payload.length, BYTES_IN_LINE)));
        }
        if (!reading.gist().isEmpty()) {
            out.spaces(2);
            add(reading.isWrong() ? AnsiStyle.RED : AnsiStyle.PLAIN, reading.gist(), out);
        }
        if (fields) {
            addLine(INDENT, "to " + reading.destination() + reading.route(), out);
            packet.fields().forEach(field -> addField(field, INDENT, out));
        }
        if (dumps) {
            HexDump.lines(payload).forEach(line -> addLine(INDENT, line, out));
        }
    }

    private void writeColumns(Reading reading, LineBuffer out) {
        out.endCell(addAscii(AnsiStyle.FAINT, reading.clock(), out), TIME);
        out.endCell(addAscii(AnsiStyle.FAINT, reading.source(), out), SOURCE);
        Directory.Entry sender = reading.sender();
        if (sender == null) {
            // What is not the game's has no court and no sender, so its group takes the place of both.
            out.endCell(out.addAscii("to ") + out.addAscii(reading.destination()), COURT + 1 + SENDER);
        } else {
            out.endCell(out.add(Text.cut(reading.courtLabel(), COURT)), COURT);
            out.endCell(add(ansi.isOn() ? AnsiStyle.styleOf(sender) : AnsiStyle.PLAIN, nameOf(sender), out), SENDER);
        }
        out.endCell(addAscii(styleOf(reading), reading.type(), out), TYPE);
        addNumber(reading.sequence(), SEQUENCE, out);
        out.spaces(1);
        addNumber(String.valueOf(reading.sighting().length()), BYTES, out);
    }

    private void addNumber(String digits, int width, LineBuffer out) {
        out.spaces(width - digits.length());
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
    private static String nameOf(Directory.Entry sender) {
        Colour colour = sender.colour();
        String suffix = colour == null ? "" : " (" + colour.label() + ")";
        return Text.cut(sender.label(), SENDER - suffix.length()).concat(suffix);
    }

    private static String styleOf(Reading reading) {
        if (reading.isWrong()) {
            return AnsiStyle.RED;
        }
        if (reading.decoded() instanceof Packet packet) {
            return switch (packet.message().type()) {
                case QUERY, ANNOUNCE -> AnsiStyle.CYAN;
                case JOIN, LEAVE -> AnsiStyle.GREEN;
                case ASK -> AnsiStyle.YELLOW;
                default -> AnsiStyle.PLAIN;
            };
        }
        return AnsiStyle.FAINT;
    }
}
