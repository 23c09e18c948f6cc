package squash.phone.guests;

import org.jspecify.annotations.Nullable;
import squash.net.protocol.transport.TokenBucket;
import squash.sim.court.CourtTime;

/** One connection of a page. Its messages come one at a time. */
public final class Visit {
    /** A page sends 30 a second, and one more for each change. */
    static final int MESSAGES_A_SECOND = 120;

    static final int MESSAGE_BURST = 360;

    /** Each seat that is taken costs the court a new roster. */
    static final int JOIN_BURST = 8;

    final PageLink link;
    volatile double heardAt;
    volatile @Nullable PageFeed feed;

    /** When the link last had nothing waiting. */
    double flowedAt;

    private final GuestList list;
    private final TokenBucket messages = new TokenBucket(MESSAGE_BURST, MESSAGES_A_SECOND);
    private final TokenBucket joins = new TokenBucket(JOIN_BURST, 1);

    Visit(GuestList list, PageLink link, double now) {
        this.list = list;
        this.link = link;
        heardAt = now;
        flowedAt = now;
    }

    /** Takes any text at all. */
    public void hear(String text, double now) {
        FromPage message =
                messages.take(CourtTime.ofSeconds(now)) ? PageCodec.read(text).orElse(null) : null;
        PageFeed seated = feed;
        heardAt = now;
        if (message instanceof FromPage.Thumbs thumbs) {
            if (seated != null) {
                seated.player.hold(thumbs, now);
            }
        } else if (message instanceof FromPage.Press press) {
            if (seated != null) {
                seated.player.press(press.request(), now);
            }
        } else if (message instanceof FromPage.Ping ping) {
            say(new ToPage.Pong(ping.sent()));
        } else if (message != null && joins.take(CourtTime.ofSeconds(now))) {
            list.answer(this, message, now);
        } else {
            drop(now);
        }
    }

    /** Its seat is kept for a while. */
    public void drop(double now) {
        list.part(this, now);
        link.drop();
    }

    void say(ToPage message) {
        link.send(PageCodec.write(message));
    }
}
