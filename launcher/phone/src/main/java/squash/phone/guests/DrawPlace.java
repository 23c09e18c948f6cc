package squash.phone.guests;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a player stands in a tournament.
 *
 * @param name as the organiser has it
 */
public record DrawPlace(Optional<String> name, String words, ToPage.@Nullable DrawNews news) {
    /** For a player who is in none. */
    public static final DrawPlace NONE = new DrawPlace(Optional.empty(), "", null);
}
