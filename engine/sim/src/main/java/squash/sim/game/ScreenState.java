package squash.sim.game;

/** What a process has to show: a court, or the reason why it has none yet. */
public sealed interface ScreenState permits Snapshot, ScreenState.Waiting {
    /** {@code why} is a sentence for the user, such as "Waiting for a court". */
    record Waiting(String why) implements ScreenState {}
}
