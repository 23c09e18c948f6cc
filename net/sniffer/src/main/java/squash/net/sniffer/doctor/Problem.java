package squash.net.sniffer.doctor;

/** A cause of trouble: a word for scripts, what was seen, and what to do about it. */
public record Problem(String cause, boolean preventsPlay, String text, String fix) {}
