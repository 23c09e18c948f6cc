package squash.launcher.system;

import java.awt.Toolkit;
import java.lang.reflect.AccessibleObject;
import java.util.regex.Pattern;

/**
 * Under a window manager that puts no frame round its windows, AWT waits for ever for that frame, and ignores every
 * change of size: a window then fills only a corner of its tile. AWT's remedy is a variable of the environment, which a
 * process cannot set for itself. So this sets what AWT makes of it, through a package that the jar's manifest opens.
 */
public final class TilingDesktop {
    private static final String VARIABLE = "_JAVA_AWT_WM_NONREPARENTING";

    /** As they name themselves. Sway, river and others go by the name of their library. */
    private static final Pattern FRAMELESS =
            Pattern.compile("(?i)(bspwm|dwm|xmonad|ratpoison|spectrwm|qtile|leftwm|wlroots|hyprland)\\b.*");

    private static volatile boolean needed;

    private TilingDesktop() {}

    /** Call it before the first window opens. On any other desktop it changes nothing. */
    public static void suitTheDesktop() {
        if (System.getenv(VARIABLE) == null
                && Toolkit.getDefaultToolkit().getClass().getName().endsWith("XToolkit")) {
            needed = tellAwt();
        }
    }

    /** A child is not started from the manifest, and so needs the variable. */
    public static void handOn(ProcessBuilder child) {
        if (needed) {
            child.environment().put(VARIABLE, "1");
        }
    }

    private static boolean tellAwt() {
        try {
            Class<?> desktop = Class.forName("sun.awt.X11.XWM");
            Object protocol = opened(desktop.getDeclaredField("g_net_protocol")).get(null);
            Object name = protocol == null
                    ? null
                    : opened(protocol.getClass().getDeclaredMethod("getWMName")).invoke(protocol);
            if (!FRAMELESS.matcher(String.valueOf(name)).matches()) {
                return false;
            }
            opened(desktop.getDeclaredField("awtWMNonReparenting")).setInt(null, 1);
            return true;
        } catch (ReflectiveOperationException closedOrChanged) {
            return false;
        }
    }

    private static <T extends AccessibleObject> T opened(T member) throws IllegalAccessException {
        if (!member.trySetAccessible()) {
            throw new IllegalAccessException(member.toString());
        }
        return member;
    }
}
