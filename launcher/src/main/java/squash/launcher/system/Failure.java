package squash.launcher.system;

/** Why a command cannot go on. The message names the cause and the way out, in one or two plain sentences. */
public final class Failure extends RuntimeException {
    private final int status;

    private Failure(String message, int status) {
        super(message);
        this.status = status;
    }

    /** The command line is wrong: status 2. */
    public static Failure ofUsage(String message) {
        return new Failure(message, 2);
    }

    /** Throws one of usage if the command line is wrong in this way. */
    public static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw ofUsage(message);
        }
    }

    /** Anything else: status 1. */
    public static Failure of(String message) {
        return new Failure(message, 1);
    }

    public int status() {
        return status;
    }
}
