package squash.sim.court;

import java.util.Locale;

/** A constant as users read and type it: {@code NOT_UP} is "not-up". */
public interface Labelled {
    String name();

    default String label() {
        return spelling(name());
    }

    static String spelling(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
