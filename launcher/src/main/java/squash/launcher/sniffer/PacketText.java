package squash.launcher.sniffer;

import squash.launcher.sniffer.reading.Field;
import squash.launcher.sniffer.reading.HexDump;
import squash.launcher.sniffer.reading.Reading;
import squash.launcher.sniffer.reading.Text;
import squash.net.wire.Packet;

/** A packet as one aligned line, and under it its fields and its bytes if they are wanted. */
record PacketText(Ink ink, boolean fields, boolean hex) {
    private static final int TIME = 12;
    private static final int SOURCE = 21;
    private static final int COURT = 12;
    private static final int SENDER = 20;
    private static final int TYPE = 9;
    private static final int SEQUENCE = -6;
    private static final int BYTES = -5;
    private static final String INDENT = "    ";

    String heading() {
        return cell("TIME", TIME) + cell("SOURCE", SOURCE) + cell("COURT", COURT) + cell("SENDER", SENDER)
                + cell("TYPE", TYPE) + cell("SEQ", SEQUENCE) + cell("BYTES", BYTES) + " DETAILS";
    }

    String of(Reading reading) {
        String style = styleOf(reading);
        var text = new StringBuilder()
                .append(ink.write(Ink.FAINT, cell(reading.clock(), TIME) + cell(reading.source(), SOURCE)))
                .append(ink.write(Ink.PLAIN, cell(Text.cut(reading.courtLabel(), COURT), COURT)))
                .append(ink.write(Ink.styleOf(reading.sender()), cell(sender(reading), SENDER)))
                .append(ink.write(style, cell(reading.type(), TYPE)))
                .append(ink.write(
                        Ink.FAINT,
                        cell(reading.sequence(), SEQUENCE)
                                + Text.pad(String.valueOf(reading.sighting().length()), BYTES)));
        if (!reading.gist().isEmpty()) {
            text.append("  ").append(ink.write(style.equals(Ink.RED) ? style : Ink.PLAIN, reading.gist()));
        }
        if (fields) {
            String route = "to " + reading.destination() + reading.route();
            text.append(System.lineSeparator()).append(INDENT).append(ink.write(Ink.PLAIN, route));
            reading.fields().forEach(field -> append(text, field, INDENT));
        }
        if (hex) {
            for (String line : HexDump.lines(reading.sighting().payload())) {
                text.append(System.lineSeparator()).append(INDENT).append(line);
            }
        }
        return text.toString();
    }

    private void append(StringBuilder text, Field field, String indent) {
        String line = field.isShort() ? field.name() + ": " + field.text() : field.name();
        text.append(System.lineSeparator()).append(indent).append(ink.write(Ink.PLAIN, line));
        if (!field.isShort()) {
            field.parts().forEach(part -> append(text, part, indent + "  "));
        }
    }

    /** A long name is cut, and its colour is not. */
    private static String sender(Reading reading) {
        String label = reading.senderLabel();
        String colour = reading.sender() == null
                ? ""
                : label.substring(reading.sender().label().length());
        String name = label.substring(0, label.length() - colour.length());
        return Text.cut(name, SENDER - colour.length()) + colour;
    }

    private static String styleOf(Reading reading) {
        if (reading.isWrong()) {
            return Ink.RED;
        }
        if (reading.decoded() instanceof Packet packet) {
            return switch (packet.message().type()) {
                case QUERY, ANNOUNCE -> Ink.CYAN;
                case JOIN, LEAVE -> Ink.GREEN;
                case ASK -> Ink.YELLOW;
                default -> Ink.PLAIN;
            };
        }
        return Ink.FAINT;
    }

    private static String cell(String text, int width) {
        return Text.pad(text, width) + " ";
    }
}
