package squash.sim.court;

import java.math.BigDecimal;
import java.util.Optional;

/** One side of a court, as people write it. */
public final class Metres {
    public static final String RANGE = write(Size.MIN_METRES) + " to " + write(Size.MAX_METRES);

    private Metres() {}

    /** Takes a decimal point or a comma, and an "m". Empty unless it is a length that a court may have. */
    public static Optional<Double> read(String text) {
        return Optional.of(text.strip().replace(',', '.').replaceFirst("\\s*m$", ""))
                .filter(number -> number.matches("\\d+\\.?\\d*"))
                .map(Double::valueOf)
                .filter(metres -> metres >= Size.MIN_METRES && metres <= Size.MAX_METRES);
    }

    public static String write(double metres) {
        return BigDecimal.valueOf(Math.round(metres * 1000), 3)
                .stripTrailingZeros()
                .toPlainString();
    }
}
