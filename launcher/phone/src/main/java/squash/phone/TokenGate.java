package squash.phone;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import squash.net.protocol.transport.TokenBucket;
import squash.sim.court.CourtTime;
import squash.sim.court.LruMap;

/** Lets in only those who have the invitation's token, and gives nobody many guesses. */
final class TokenGate {
    static final int WRONG_TRIES = 20;
    static final double TRIES_A_SECOND = 1;

    /** None that a guest who types the address could take for another. Ten of them are 49 bits. */
    private static final String LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

    private static final int LENGTH = 10;
    private static final int MAX_ADDRESSES = 1024;

    private final String root;
    private final Map<String, TokenBucket> tries = new LruMap<>(MAX_ADDRESSES);

    enum Answer {
        ADMITTED,
        REFUSED,
        /** It says nothing of whether the token was right. */
        TOO_MANY_TRIES
    }

    TokenGate(RandomGenerator random) {
        root = random.ints(LENGTH, 0, LETTERS.length())
                .mapToObj(index -> LETTERS.substring(index, index + 1))
                .collect(Collectors.joining("", "/", "/"));
    }

    /** The token between two slashes, with which every path begins. */
    String root() {
        return root;
    }

    synchronized Answer check(String address, String path, double now) {
        CourtTime time = CourtTime.ofSeconds(now);
        TokenBucket left = tries.computeIfAbsent(address, first -> new TokenBucket(WRONG_TRIES, TRIES_A_SECOND));
        if (!left.hasTokens(time)) {
            return Answer.TOO_MANY_TRIES;
        }
        String given = (path + "/").substring(0, Math.min(path.length() + 1, root.length()));
        if (MessageDigest.isEqual(root.getBytes(StandardCharsets.UTF_8), given.getBytes(StandardCharsets.UTF_8))) {
            return Answer.ADMITTED;
        }
        left.take(time);
        return Answer.REFUSED;
    }
}
