package squash.net.sniffer.decoders;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** When a packet came, as a clock here would show it. */
public final class TimeOfDay {
    private static final DateTimeFormatter CLOCK =
            DateTimeFormatter.ofPattern("HH:mm:ss.", Locale.ROOT).withZone(ZoneId.systemDefault());

    private record Moment(long millis, String text) {}

    /** Packets in a row are mostly of one second, and often of one millisecond. Any thread may replace it. */
    private static volatile Moment latest = new Moment(Long.MIN_VALUE, "");

    private TimeOfDay() {}

    /** The time of day here, of so many microseconds since 1970. */
    public static String of(long micros) {
        long millis = micros / 1000;
        Moment moment = latest;
        if (moment.millis() != millis) {
            String second = Math.floorDiv(moment.millis(), 1000) == Math.floorDiv(millis, 1000)
                    ? moment.text().substring(0, moment.text().length() - 3)
                    : CLOCK.format(Instant.ofEpochMilli(millis));
            moment = new Moment(
                    millis,
                    second + String.valueOf(1000 + Math.floorMod(millis, 1000)).substring(1));
            latest = moment;
        }
        return moment.text();
    }
}
