package squash.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** Repeated values of one figure. */
final class Sample {
    private final List<Double> values = new ArrayList<>();

    void add(double value) {
        values.add(value);
    }

    void addAll(Sample other) {
        values.addAll(other.values);
    }

    int size() {
        return values.size();
    }

    double median() {
        return percentile(50);
    }

    double percentile(int percent) {
        return values.stream().sorted().toList().get(Math.min(size() - 1, size() * percent / 100));
    }

    /** The median, and the least and the greatest. */
    @Override
    public String toString() {
        return size() == 1
                ? figure(median())
                : figure(median()) + " (" + figure(percentile(0)) + "-" + figure(percentile(100)) + ")";
    }

    /** To three digits. */
    static String figure(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
