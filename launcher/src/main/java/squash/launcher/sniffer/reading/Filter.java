package squash.launcher.sniffer.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.net.sniffer.capture.Directory.Entry;
import squash.net.wire.message.Address;

/** The courts, senders and types that the user asked for. An empty list asks for all. */
public record Filter(List<String> courts, List<String> senders, List<String> types) {
    boolean passes(Reading reading) {
        return (types.isEmpty() || types.contains(reading.type()))
                && passes(reading.court(), reading.sender(), reading.sighting().from());
    }

    /** Whatever the types. */
    public boolean passes(@Nullable Entry court, @Nullable Entry sender, Address from) {
        return (courts.isEmpty() || (court != null && courts.stream().anyMatch(court::answersTo)))
                && (senders.isEmpty() || senders.stream().anyMatch(typed -> isMeant(typed, sender, from)));
    }

    private static boolean isMeant(String typed, @Nullable Entry sender, Address from) {
        return (sender != null && sender.answersTo(typed))
                || typed.equalsIgnoreCase(from.host().toString())
                || typed.equalsIgnoreCase(from.toString());
    }
}
