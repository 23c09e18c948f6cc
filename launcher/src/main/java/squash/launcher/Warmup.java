package squash.launcher;

import java.io.IOException;
import java.io.OutputStream;
import java.net.StandardProtocolFamily;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JRootPane;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import org.jspecify.annotations.Nullable;
import squash.assets.AppIcon;
import squash.assets.Textures;
import squash.launcher.console.Credentials;
import squash.launcher.console.Defaults;
import squash.launcher.console.Reporter;
import squash.launcher.console.Screen;
import squash.launcher.console.SwingTheme;
import squash.launcher.console.Terminal;
import squash.launcher.gui.LauncherCommand;
import squash.launcher.system.Failure;
import squash.net.protocol.Datagram;
import squash.net.protocol.Plan;
import squash.net.protocol.Program;
import squash.net.protocol.Sockets;
import squash.net.protocol.discovery.LobbyWatcher;
import squash.net.protocol.node.Node;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.SigningKey;
import squash.net.wire.message.Address;
import squash.net.wire.message.Part;
import squash.sim.court.Size;
import squash.sim.rules.Setup;

/**
 * Goes through what the commands do at their start, in virtual time and sending nothing. The script runs it after a
 * build, and the jar after its first run, so that the JVM can save the classes in an archive, from which every later
 * start takes half as long.
 */
final class Warmup implements Sockets {
    private static final int SECONDS = 10;
    private static final Address FROM = new Address(Address.LOOPBACK_IP, 1);
    /** The game's window cannot be opened unseen, so its classes are only loaded. */
    private static final String LOADED =
            "(squash|com/jme3/(app|asset|material|math|renderer|scene|shader|system|texture))/.*\\.class"
                    + "|org/lwjgl/(system|glfw)/\\w*\\.class";

    private final List<byte[]> wire = new ArrayList<>();

    private Warmup() {}

    /** Given the jar's path, it goes through the windows' classes too. */
    public static void main(String[] args) throws IOException {
        Main.prepareLibraries();
        var silent = new Terminal(OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        for (String command : List.of("list", "terrain", "bot")) {
            Commands.run(List.of(command, "--json", "--duration", "9", "--interface", "no such one"), silent);
        }
        try (var selector = Selector.open();
                var unbound = DatagramChannel.open(StandardProtocolFamily.INET)) {
            unbound.configureBlocking(false).register(selector, SelectionKey.OP_READ);
        }
        // No socket is bound here, so the classes that would use one are only loaded.
        loadFrom(System.getProperty("java.class.path"), "squash/net/lan/.*\\.class");
        new Warmup()
                .play(
                        Setup.match(Defaults.POINTS, Defaults.GAMES, Setup.Bounce.LIVELY),
                        null,
                        new Reporter(silent, false, 0));
        new Warmup()
                .play(
                        Setup.arcade(Setup.MAX_WALLS, Size.REGULATION),
                        Credentials.passphrase("warm"),
                        new Reporter(silent, true, 0));
        if (args.length > 0) {
            loadTheWindows(args[0]);
        }
        System.exit(0);
    }

    private static void loadFrom(String path, String pattern) throws IOException {
        try (var jar = new JarFile(path)) {
            jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.matches(pattern))
                    .forEach(Warmup::load);
        }
    }

    private static void loadTheWindows(String path) throws IOException {
        loadFrom(path, LOADED);
        Commands.parsed("launcher", List.of());
        System.setProperty("java.awt.headless", String.valueOf(!Screen.exists()));
        System.setProperty("apple.awt.UIElement", "true"); // no icon in the Dock
        if (Screen.exists()) {
            try {
                LauncherCommand.rehearse();
            } catch (Failure unusableDisplay) {
                return;
            }
        }
        AppIcon.image(16);
        Textures.lettering();
        SwingTheme.switchTo(true);
        var widgets = new JPanel();
        Stream.of(new JButton("a"), new JCheckBox(), new JTextField(), new JSlider(), new JScrollPane(new JList<>()))
                .forEach(widgets::add);
        Stream.of(new JToggleButton(), new JSpinner(), new JPasswordField(), new JRootPane())
                .forEach(widgets::add);
        widgets.setSize(widgets.getPreferredSize());
    }

    private void play(Setup setup, @Nullable Passphrase passphrase, Reporter reporter) {
        var ids = new SplittableRandom(1);
        SigningKey key = Credentials.fresh();
        var host = new Plan.Host("court", setup, 1, 1, Defaults.SKILL, false);
        var guest = Defaults.guest(Part.BOT, "guest", null);
        var player = new Node(new Plan(null, List.of(guest), Plan.Wanted.ANY, passphrase, 1), key, ids, this, reporter);
        player.showTo(update -> {});
        List<Program> all = List.of(
                new Node(new Plan(host, List.of(), Plan.Wanted.ANY, passphrase, 1), key, ids, this, reporter),
                player,
                new LobbyWatcher(null, null, ids, this, reporter));
        for (double now = 0; now < SECONDS; now += 0.02) {
            List<byte[]> arrived = List.copyOf(wire);
            wire.clear();
            for (Program program : all) {
                for (byte[] bytes : arrived) {
                    program.hear(new Datagram(bytes, FROM, false), now);
                }
                program.wake(now);
            }
        }
    }

    private static void load(String file) {
        try {
            Class.forName(file.replace(".class", "").replace('/', '.'), false, Warmup.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError optional) {
            // The engine has classes for libraries that the game leaves out.
        }
    }

    @Override
    public void multicast(int group, byte[] datagram) {
        wire.add(datagram);
    }
}
