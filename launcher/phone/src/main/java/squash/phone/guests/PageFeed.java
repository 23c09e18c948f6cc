package squash.phone.guests;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.ScreenUpdate;
import squash.sim.court.Court;
import squash.sim.game.ScreenState;
import squash.view.feed.Moment;

/** Sends one page what has changed for its player. For the thread that keeps the pages up to date. */
final class PageFeed {
    final PhonePlayer player;

    private final PageLink link;
    private final StatusWords words;
    private final Map<Class<?>, ToPage> sent = new HashMap<>();
    private @Nullable Court drawn;

    PageFeed(PhonePlayer player, PageLink link) {
        this.player = player;
        this.link = link;
        words = new StatusWords(player.name, player.colour);
    }

    /** {@code positions} gives their text, which is the same for every page that shows that update. */
    void show(PhoneSeats seats, BiFunction<ScreenUpdate, Moment, String> positions) {
        ScreenUpdate update = seats.screenOf(player.seat);
        DrawPlace draw = seats.placeOf(player.seat);
        if (update.state() instanceof ScreenState.Waiting waiting) {
            sendIfNew(words.waiting(waiting.why(), draw));
        }
        player.momentOf(update).ifPresent(moment -> {
            if (!moment.shape().equals(drawn)) {
                drawn = moment.shape();
                sendIfNew(CourtPicture.walls(moment.shape()));
            }
            link.send(positions.apply(update, moment));
            sendIfNew(CourtPicture.guide(moment));
            sendIfNew(words.of(moment, draw));
        });
    }

    private void sendIfNew(ToPage message) {
        if (!message.equals(sent.put(message.getClass(), message))) {
            link.send(PageCodec.write(message));
        }
    }
}
