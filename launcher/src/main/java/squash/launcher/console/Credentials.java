package squash.launcher.console;

import java.security.SecureRandom;
import squash.launcher.system.BlockingWork;
import squash.launcher.system.SecretFile;
import squash.net.wire.crypto.Passphrase;
import squash.net.wire.crypto.Primitives;
import squash.net.wire.crypto.SigningKey;
import squash.view.settings.Settings;

/** The keys of a real process. */
public final class Credentials {
    private Credentials() {}

    /** The account's, for a process that may come back to a seat, a place or a tournament of its own. */
    public static SigningKey kept(Terminal terminal) {
        return readied(new SigningKey(
                Primitives.REAL,
                () -> new SecretFile(Settings.usualFile().resolveSibling("secret")).readOrMake(terminal::note)));
    }

    public static SigningKey fresh() {
        return readied(new SigningKey(Primitives.REAL, SecretFile::fresh));
    }

    public static SigningKey ofAListener() {
        return SigningKey.ofAListener(Primitives.REAL);
    }

    public static Passphrase passphrase(String text) {
        return new Passphrase(Primitives.REAL, text, new SecureRandom());
    }

    /** Another core works the key out, while this one looks for a court. */
    private static SigningKey readied(SigningKey key) {
        BlockingWork.start("key", () -> key.verifier().verify(key.publicKey(), new byte[0], key.sign(new byte[0])));
        return key;
    }
}
