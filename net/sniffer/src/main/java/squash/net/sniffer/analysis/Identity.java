package squash.net.sniffer.analysis;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.Id;

/** What is known of a court or a sender of the game. {@code name} and {@code role} are empty until they are known. */
public record Identity(
        Id id, String name, String role, @Nullable Colour colour) {
    /** The name, or else the id. */
    public String label() {
        return name.isEmpty() ? id.toString() : name;
    }

    public String labelAndColour() {
        return colour == null ? label() : label() + " (" + colour.label() + ")";
    }

    /** Whether a user who typed this means it: a name, a colour or a role in any case, or the start of an id. */
    boolean answersTo(String typed) {
        return name.equalsIgnoreCase(typed)
                || role.equalsIgnoreCase(typed)
                || (colour != null && Colour.named(typed).orElse(null) == colour)
                || (typed.length() >= 4 && id.toString().startsWith(typed.toLowerCase(Locale.ROOT)));
    }
}
