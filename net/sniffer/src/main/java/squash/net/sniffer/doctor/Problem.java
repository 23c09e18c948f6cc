package squash.net.sniffer.doctor;

/**
 * A cause of trouble: a word for scripts, what was seen, and what to do about it. For a group, to prevent play is to
 * keep it from arriving.
 */
public record Problem(String cause, boolean preventsPlay, String text, String fix) {}
