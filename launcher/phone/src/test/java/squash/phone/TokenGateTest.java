package squash.phone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TokenGateTest {
    private final TokenGate gate = new TokenGate(new SplittableRandom(1));

    @Test
    void onlyTheWholeTokenAdmits() {
        String root = gate.root();
        String bare = root.substring(0, root.length() - 1);

        assertThat(List.of(root, bare, root + "main.js"))
                .allMatch(path -> gate.check("a", path, 0) == TokenGate.Answer.ADMITTED);
        assertThat(List.of("", "/", bare + "x/", bare.substring(0, 8), "/x" + root))
                .allMatch(path -> gate.check("a", path, 0) == TokenGate.Answer.REFUSED);
    }

    @Test
    void aGuesserLearnsNothingUntilTheyHaveWaitedAndOthersAreNotHeldUp() {
        IntStream.range(0, TokenGate.WRONG_TRIES).forEach(guess -> gate.check("guesser", "/" + guess + "/", 0));

        assertThat(gate.check("guesser", gate.root(), 0.5)).isEqualTo(TokenGate.Answer.TOO_MANY_TRIES);
        assertThat(gate.check("guest", gate.root(), 0.5)).isEqualTo(TokenGate.Answer.ADMITTED);
        assertThat(gate.check("guesser", gate.root(), 1.1)).isEqualTo(TokenGate.Answer.ADMITTED);
    }
}
