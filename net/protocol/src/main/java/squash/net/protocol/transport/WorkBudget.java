package squash.net.protocol.transport;

import java.util.Map;
import squash.net.wire.message.Address;
import squash.sim.court.CourtTime;
import squash.sim.court.LruMap;

/**
 * Bounds the slow work that strangers can cause. One port has an allowance, its machine three, and all machines eight,
 * so that a flood from one place leaves room for a newcomer from another.
 */
public final class WorkBudget {
    private static final int MAX_PLACES = 256;
    private static final int FOR_A_MACHINE = 3;
    private static final int FOR_ALL = 8;

    private final int burst;
    private final double perSecond;
    private final Map<Address, TokenBucket> ports = new LruMap<>(MAX_PLACES);
    private final Map<Address.Ip, TokenBucket> machines = new LruMap<>(MAX_PLACES);
    private final TokenBucket all;

    WorkBudget(int burst, double perSecond) {
        this.burst = burst;
        this.perSecond = perSecond;
        all = bucket(FOR_ALL);
    }

    /** For stretching a passphrase with the salts that others name. */
    public static WorkBudget ofStretches() {
        return new WorkBudget(3, 0.1);
    }

    public boolean take(Address from, CourtTime now) {
        boolean allowed = hasRoom(from, now);
        if (allowed) {
            spend(from, now);
        }
        return allowed;
    }

    boolean hasRoom(Address from, CourtTime now) {
        return ofPort(from).hasTokens(now) && ofMachine(from).hasTokens(now) && all.hasTokens(now);
    }

    void spend(Address from, CourtTime now) {
        ofPort(from).spend(1, now);
        ofMachine(from).spend(1, now);
        all.spend(1, now);
    }

    private TokenBucket ofPort(Address from) {
        return ports.computeIfAbsent(from, first -> bucket(1));
    }

    private TokenBucket ofMachine(Address from) {
        return machines.computeIfAbsent(from.host(), first -> bucket(FOR_A_MACHINE));
    }

    private TokenBucket bucket(int allowances) {
        return new TokenBucket(allowances * burst, allowances * perSecond);
    }
}
