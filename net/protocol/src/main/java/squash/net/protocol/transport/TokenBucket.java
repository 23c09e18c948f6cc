package squash.net.protocol.transport;

import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;

/** Lets a burst through, and after that a steady trickle. */
public final class TokenBucket {
    private final int burst;
    private final double perSecond;
    private double left;
    private @Nullable CourtTime countedAt;

    public TokenBucket(int burst, double perSecond) {
        this.burst = burst;
        this.perSecond = perSecond;
        left = burst;
    }

    public boolean take(CourtTime now) {
        boolean allowed = hasTokens(now);
        left -= allowed ? 1 : 0;
        return allowed;
    }

    public boolean hasTokens(CourtTime now) {
        spend(0, now);
        return left >= 1;
    }

    /** Takes them even if they are not there, down to a debt of one burst. */
    void spend(int tokens, CourtTime now) {
        CourtTime last = countedAt == null ? now : countedAt;
        left = Math.max(-burst, Math.min(burst, left + perSecond * Math.max(0, now.secondsSince(last))) - tokens);
        countedAt = last.orLater(now);
    }
}
