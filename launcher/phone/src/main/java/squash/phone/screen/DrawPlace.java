package squash.phone.screen;

import java.util.List;
import java.util.Optional;
import squash.phone.messages.ToPage;

/**
 * Where a player stands in a tournament.
 *
 * @param name as the organiser has it
 */
public record DrawPlace(Optional<String> name, String words, List<ToPage.Standing> standings) {
    /** For a player who is in none. */
    public static final DrawPlace NONE = new DrawPlace(Optional.empty(), "", List.of());
}
