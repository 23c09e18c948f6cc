package squash.phone.screen;

import java.util.List;
import squash.phone.messages.ToPage;

/**
 * Where a player stands in a tournament.
 *
 * @param awaitsReady whether their next match waits for them to press Ready
 */
public record DrawPlace(String words, boolean awaitsReady, List<ToPage.Standing> standings) {
    /** For a player who is in none. */
    public static final DrawPlace NONE = new DrawPlace("", false, List.of());
}
