package squash.phone.guests;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a page is told. A place is three numbers of centimetres: to the right of the middle, up, and back from the front
 * wall. A colour is a place in the palette, and a time is in seconds on the court clock.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface ToPage {
    /** The first word on every connection. */
    record Welcome(List<Paint> palette, boolean offersTheJar) implements ToPage {}

    record Paint(String name, String fill, String ink) {}

    /** The answer to a ping, with its number. */
    record Pong(double sent) implements ToPage {}

    /** The key gets this seat back. */
    record Seated(String key) implements ToPage {}

    /** The page has no seat, for this reason. */
    record Unseated(Cause cause, String words) implements ToPage {}

    enum Cause {
        REFUSED,
        /** The key is of no seat that is still kept. */
        EXPIRED,
        /** Another page has taken the seat with its key. */
        MOVED,
        ENDED
    }

    /**
     * The court's walls, sent when they change.
     *
     * @param lines two places for each
     * @param rock the opposite corners of each patch of floor that is blocked
     */
    record Walls(int width, int length, int height, List<Integer> lines, List<Integer> rock) implements ToPage {}

    /** Where all is from {@code at} on, for so many seconds. */
    record Positions(
            double at, double seconds, List<Mover> players, List<Mover> balls, List<Integer> targets, int targetRadius)
            implements ToPage {}

    /** Its path is places at even steps of time. */
    record Mover(int colour, List<Integer> path) {}

    /**
     * For one player, sent when it changes.
     *
     * @param marker where to stand
     * @param cue when to let go of the shot
     * @param struckAt their latest strike
     * @param breath from 0 to 10
     */
    record Guide(
            @Nullable List<Integer> marker,
            @Nullable Double cue,
            @Nullable Double struckAt,
            int breath) implements ToPage {}

    /**
     * The words for one player, sent when they change.
     *
     * @param place where they stand in a line or a draw
     * @param swing a word on their last swing
     * @param tournament unless they are in none, or in the middle of a match
     * @param offered the requests that can be made now
     * @param asked those of them that stand
     */
    record Status(
            String name,
            int colour,
            boolean hasCourt,
            List<Score> score,
            Notice prompt,
            @Nullable Notice call,
            String place,
            String swing,
            @Nullable DrawNews tournament,
            List<PageButton> offered,
            List<PageButton> asked)
            implements ToPage {}

    /** A side's. Its games are rounds in arcade. */
    record Score(String names, List<Integer> colours, int games, int points, boolean serves) {}

    record Notice(String words, String detail, Tone tone) {}

    enum Tone {
        PLAIN,
        GOOD,
        BAD
    }

    /**
     * What a player is shown of their tournament.
     *
     * @param room what everyone is told, such as who is next and where
     * @param result of their last match, which the page shows until they close it
     * @param betweenMatches whether they may knock up alone
     */
    record DrawNews(
            List<String> room,
            List<Standing> standings,
            @Nullable Notice result,
            boolean betweenMatches) {}

    /** A row of a tournament's table. */
    record Standing(int rank, String name, String detail) {}
}
