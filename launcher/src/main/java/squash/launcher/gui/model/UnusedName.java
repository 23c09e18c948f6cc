package squash.launcher.gui.model;

import java.util.function.Predicate;
import squash.sim.court.Names;

/** Tells a new court or tournament from one of the same name. */
final class UnusedName {
    private UnusedName() {}

    /** This name, or the same with the first number from 2 that is not taken. */
    static String like(String wanted, Predicate<String> taken) {
        String name = wanted;
        for (int number = 2; taken.test(name); number++) {
            // The number is put in front to see how much of the name fits beside it.
            String suffix = " " + number;
            name = Names.tidy("#".repeat(suffix.length()) + wanted).substring(suffix.length()) + suffix;
        }
        return name;
    }
}
