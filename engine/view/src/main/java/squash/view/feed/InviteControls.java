package squash.view.feed;

import java.util.Optional;

/** The controls of an invitation to phones. A window's thread works them, so no method blocks. */
public interface InviteControls {
    /** For the host of a private court, before an invitation opens. */
    String NOT_PRIVATE = "Phones use plain HTTP: whoever sees the code, or listens in, can join";

    /** Empty unless an invitation is open. */
    Optional<QrCode> code();

    /** How many phones have a seat. */
    int phones();

    /** What the host should know while none is open, such as why the last try failed; or nothing. */
    String caution();

    /** The address that phones are to use; empty if none is known. */
    String network();

    /** Makes that known. */
    void lookAtTheNetworks();

    /** Moves on by so many among this machine's addresses. An open invitation ends, and another opens there. */
    void changeNetwork(int step);

    void open();

    /** Its phones leave. */
    void end();
}
