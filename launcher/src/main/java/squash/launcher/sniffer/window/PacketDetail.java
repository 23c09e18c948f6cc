package squash.launcher.sniffer.window;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTextPane;
import javax.swing.JTree;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeCellRenderer;
import javax.swing.tree.DefaultTreeModel;
import squash.launcher.gui.forms.Widgets;
import squash.net.sniffer.analysis.Dissection;
import squash.net.sniffer.capture.CapturedPacket;
import squash.net.sniffer.decoders.Field;
import squash.net.sniffer.decoders.HexDump;
import squash.net.wire.Codec;
import squash.net.wire.Decoded;
import squash.net.wire.Packet;
import squash.sim.court.Text;

/** One packet's fields beside its bytes. The header's bytes are tinted, and so is the place where it goes wrong. */
final class PacketDetail extends JSplitPane {
    private static final Color HEADER = new Color(0x79C0FF);

    private final JTree tree = new JTree(new DefaultMutableTreeNode("Select a packet to see its fields and bytes."));
    private final JTextPane bytes = new JTextPane();

    PacketDetail() {
        tree.setName("fields");
        tree.setCellRenderer(Widgets.plain(new DefaultTreeCellRenderer()));
        bytes.setName("bytes");
        bytes.setEditable(false);
        bytes.setBackground(tree.getBackground());
        bytes.setFont(new Font(Font.MONOSPACED, Font.PLAIN, tree.getFont().getSize()));
        var unwrapped = new JPanel(new BorderLayout());
        unwrapped.add(bytes);
        var right = new JScrollPane(unwrapped);
        right.getVerticalScrollBar().setUnitIncrement(tree.getFont().getSize());
        right.setPreferredSize(
                new Dimension(bytes.getFontMetrics(bytes.getFont()).charWidth('0') * 77, 0));
        setLeftComponent(new JScrollPane(tree));
        setRightComponent(right);
        setResizeWeight(1);
    }

    void display(Dissection packet) {
        CapturedPacket captured = packet.captured();
        var root = new DefaultMutableTreeNode(packet.kind() + " from " + packet.source() + " to " + packet.destination()
                + ", " + captured.length() + " bytes" + packet.route());
        packet.fields().forEach(field -> root.add(node(field)));
        if (root.isLeaf()) {
            root.add(new DefaultMutableTreeNode(packet.gist()));
        }
        tree.setModel(new DefaultTreeModel(root));
        // The header stays folded, as the table shows most of it.
        for (int row = packet.decoded() instanceof Packet ? 2 : 0; row < tree.getRowCount(); row++) {
            tree.expandRow(row);
        }
        displayBytes(captured.payload(), packet.decoded());
    }

    private static DefaultMutableTreeNode node(Field field) {
        if (field.isShort()) {
            return new DefaultMutableTreeNode(Text.safe(field.name() + ": " + field.text()));
        }
        var branch = new DefaultMutableTreeNode(field.name());
        field.parts().forEach(part -> branch.add(node(part)));
        return branch;
    }

    private void displayBytes(byte[] payload, Decoded decoded) {
        bytes.setText(String.join("\n", HexDump.lines(payload)));
        bytes.getStyledDocument()
                .setCharacterAttributes(0, bytes.getDocument().getLength(), SimpleAttributeSet.EMPTY, true);
        if (decoded instanceof Packet) {
            tint(0, Codec.HEADER_BYTES, HEADER);
            tint(payload.length - Codec.CHECKSUM_BYTES, payload.length, PlainCell.FAINT);
        } else if (decoded instanceof Decoded.Malformed malformed) {
            tint(Math.min(malformed.offset(), payload.length - 1), payload.length, PlainCell.TROUBLE);
        }
        bytes.setCaretPosition(0);
    }

    private void tint(int from, int to, Color colour) {
        var style = new SimpleAttributeSet();
        StyleConstants.setForeground(style, colour);
        for (int offset = from; offset < to; offset++) {
            bytes.getStyledDocument().setCharacterAttributes(HexDump.positionOf(offset), 2, style, false);
        }
    }
}
