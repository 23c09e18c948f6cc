package squash.net.lan;

/** The network cannot be used at all. The message names the cause and the way out. */
public final class LanFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    LanFailure(String message) {
        super(message);
    }
}
