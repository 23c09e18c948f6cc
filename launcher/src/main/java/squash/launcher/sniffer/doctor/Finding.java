package squash.launcher.sniffer.doctor;

/** A cause of trouble: a word for scripts, what was seen, and what to do about it. */
public record Finding(String cause, boolean preventsPlay, String text, String fix) {}
