package squash.net.sniffer.doctor;

/**
 * A cause of trouble: a word for scripts, what was seen, and what to do about it. For a group, to prevent play is to
 * keep it from arriving.
 */
public record Problem(String cause, boolean preventsPlay, String text, String fix) {
    /** A port that cannot be bound, with the system's words for that. Each fix ends as its caller says. */
    static Problem ofPort(int port, String why, Platform platform, String ifRefused, String ifHeld) {
        return why.contains("Permission denied")
                ? new Problem(
                        "port-refused", true, "This user may not use UDP port " + port + " (" + why + ").", ifRefused)
                : new Problem(
                        "port-held",
                        true,
                        "UDP port " + port + " is held by another program, which does not share it.",
                        "Quit that program (`" + platform.findHolder(port) + "` names it)" + ifHeld);
    }
}
