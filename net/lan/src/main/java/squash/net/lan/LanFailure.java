package squash.net.lan;

/** The network cannot be used as was asked. The message names the cause and the way out. */
public final class LanFailure extends RuntimeException {
    public LanFailure(String message) {
        super(message);
    }
}
