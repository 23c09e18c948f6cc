package squash.net.sniffer.analysis;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.streams.Delivery;
import squash.net.sniffer.streams.StreamRow;
import squash.sim.court.Text;

/**
 * Whether streams have arrived well enough. The game's senders count as streams.
 *
 * @param failures a sentence for each stream that lost too much, or one to say that none was heard
 * @param doubts a sentence for each stream that passes only as far as can be told
 */
public record LossCheck(List<String> failures, List<String> doubts) {
    public static LossCheck of(Statistics statistics, BigDecimal maxPercent) {
        var check = new LossCheck(new ArrayList<>(), new ArrayList<>());
        List<StreamRow> streams = statistics.streams().stream()
                .filter(row -> row.protocol() == null || row.protocol().isStream())
                .toList();
        statistics
                .senders()
                .forEach(row -> check.judge("the game's sender " + row.sender().label(), row.delivery(), maxPercent));
        streams.forEach(row -> check.judge(row.subject(), row.delivery(), maxPercent));
        if (streams.isEmpty() && statistics.senders().isEmpty()) {
            check.failures.add("no stream was heard. `squash doctor --group GROUP` looks for the cause.");
        }
        return check;
    }

    private void judge(String subject, @Nullable Delivery delivery, BigDecimal maxPercent) {
        if (delivery == null) {
            doubts.add(subject + " is not numbered, so its loss is not known.");
            return;
        }
        String loss = subject + " lost " + (delivery.isAtLeast() ? "at least " : "") + delivery.lost() + " of "
                + delivery.expected() + " (" + Text.fixed(100 * delivery.loss(), 2) + "%)";
        if (BigDecimal.valueOf(100 * delivery.lost())
                        .compareTo(maxPercent.multiply(BigDecimal.valueOf(delivery.expected())))
                > 0) {
            failures.add(loss + ", which is more than " + maxPercent.toPlainString() + "%.");
        } else if (delivery.isAtLeast()) {
            doubts.add(loss + ".");
        }
    }
}
