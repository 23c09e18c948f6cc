package squash.launcher.seats;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.RenderingHints;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import squash.view.feed.InviteControls;
import squash.view.feed.QrCode;
import squash.view.hud.draw.Style;

/** The invitation beside a tournament's board: its code while people gather, and later at the press of a button. */
public final class InvitationPanel extends JPanel {
    private static final int POLL_MILLIS = 200;
    private static final int SIDE = 300;

    private final transient InviteControls invitation;
    private final JPanel bar = new JPanel(new FlowLayout(FlowLayout.RIGHT, 12, 4));
    private final JLabel words = new JLabel("", SwingConstants.CENTER);
    private final JButton toggle = new JButton();
    private final JButton network = new JButton();
    private final Timer timer = new Timer(POLL_MILLIS, tick -> refresh());
    private transient Optional<QrCode> code = Optional.empty();
    private boolean gathering = true;

    /** Takes the frame's top and its right side. */
    public InvitationPanel(JFrame frame, InviteControls invitation) {
        super(new BorderLayout(0, 10));
        this.invitation = invitation;
        var show = new JButton("Invite phones");
        var hide = new JButton("Hide");
        show.addActionListener(pressed -> unfold(true));
        hide.addActionListener(pressed -> unfold(false));
        toggle.addActionListener(pressed -> code.ifPresentOrElse(open -> invitation.end(), invitation::open));
        network.addActionListener(pressed -> invitation.changeNetwork(1));
        network.setToolTipText("Changes to this machine's next address");
        var controls = new JPanel(new GridLayout(0, 1, 0, 6));
        Stream.of(toggle, network, hide).forEach(controls::add);
        controls.setOpaque(false);
        words.setForeground(new Color(Style.WHITE));
        bar.add(show);
        Stream.of(this, bar).forEach(panel -> panel.setBackground(new Color(Style.DARK)));
        setBorder(BorderFactory.createEmptyBorder(20, 0, 16, 20));
        setPreferredSize(new Dimension(SIDE + 20, SIDE));
        add(new CodePicture(), BorderLayout.CENTER);
        add(words, BorderLayout.NORTH);
        add(controls, BorderLayout.SOUTH);
        frame.add(bar, BorderLayout.NORTH);
        frame.add(this, BorderLayout.EAST);
        unfold(false);
    }

    /** It folds away when the tournament starts. */
    public void follow(boolean entriesAreOpen) {
        if (gathering && !entriesAreOpen) {
            unfold(false);
        }
        gathering = entriesAreOpen;
    }

    @Override
    public void addNotify() {
        super.addNotify();
        timer.start();
    }

    @Override
    public void removeNotify() {
        timer.stop();
        super.removeNotify();
    }

    private void unfold(boolean wanted) {
        if (wanted) {
            invitation.lookAtTheNetworks();
        }
        setVisible(wanted);
        bar.setVisible(!wanted);
    }

    private void refresh() {
        Optional<QrCode> latest = invitation.code();
        if (!latest.equals(code)) {
            code = latest;
            unfold(isVisible() || (gathering && code.isPresent()));
            repaint();
        }
        words.setText(
                code.isPresent()
                        ? "<html><h2>Scan to enter on a phone</h2>"
                        : "<html><body style='width: 220px'>"
                                + invitation.caution().replace("<", "&lt;"));
        toggle.setText(code.isPresent() ? "End the invitation" : "Show the code");
        network.setText("Network: " + invitation.network());
    }

    private final class CodePicture extends JComponent {
        @Override
        protected void paintComponent(Graphics page) {
            code.ifPresent(shown -> {
                var g = (Graphics2D) page.create();
                int side = Math.min(getWidth(), getHeight() - 30);
                g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
                g.setColor(words.getForeground());
                g.setFont(words.getFont().deriveFont(14f));
                g.drawString(shown.url(), (getWidth() - g.getFontMetrics().stringWidth(shown.url())) / 2, side + 22);
                g.translate((getWidth() - side) / 2, 0);
                shown.paint(g, side);
                g.dispose();
            });
        }
    }
}
