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

            name = Names.numbered(wanted, number, Names.MAX_TITLE_BYTES);
        }
        return name;
    }
}
