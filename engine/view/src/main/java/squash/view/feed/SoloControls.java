package squash.view.feed;

import java.util.List;
import java.util.Optional;
import squash.sim.bot.Progress;
import squash.sim.practice.Coaching;

/** The controls of a court that the user has to themselves. The render thread works them. */
public interface SoloControls {
    /** Something else to play here, such as another level, with a few words about it. */
    record Variant(String name, String detail) {}

    /** Stops the court's clock, or lets it run again. */
    void freeze(boolean frozen);

    List<Variant> variants();

    /** The index of the variant that is being played. */
    int variant();

    /** Gives up what is being played, and starts this variant from nothing. */
    void start(int variant);

    /** What one variant is called, in a word. */
    default String kind() {
        return "level";
    }

    /** How far the user has come, if the variants are the ladder's rivals that are open to them. */
    default Optional<Progress> ladder() {
        return Optional.empty();
    }

    /** What the coach has to show, in the lesson or a drill. */
    default Optional<Coaching> coaching() {
        return Optional.empty();
    }
}
