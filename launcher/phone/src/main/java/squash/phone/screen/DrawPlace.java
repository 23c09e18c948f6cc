package squash.phone.screen;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import squash.phone.messages.ToPage;

/**
 * Where a player stands in a tournament.
 *
 * @param name as the organiser has it
 */
public record DrawPlace(Optional<String> name, String words, ToPage.@Nullable DrawNews news) {
    /** For a player who is in none. */
    public static final DrawPlace NONE = new DrawPlace(Optional.empty(), "", null);
}
