package squash.sim.practice;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import squash.sim.court.Labelled;

/** What there is to practise with the ball feeder. */
public enum Drill implements Labelled {
    LESSON(
            "Timing, every shot, the T and your breath, in under three minutes",
            Stream.of(Skill.values())
                    .filter(skill -> skill.timesInTheLesson > 0)
                    .toArray(Skill[]::new)),
    TIMING("Let go just as the ring closes on the ball", Skill.TIMING),
    DRIVES("Drive down the lit side of the court", Skill.AIM),
    DROPS("Drop the ball into the lit front corner", Skill.DROP),
    BOASTS("Off the side wall, into the far front corner", Skill.BOAST),
    VOLLEYS("Take the ball before it bounces", Skill.VOLLEY),
    SERVES("Serve hard or high, into the back corner", Skill.SERVE);

    /** A drill has this many balls, and each is worth a point. */
    public static final int BALLS = 20;

    private final String summary;

    @SuppressWarnings("ImmutableEnumChecker") // an unmodifiable list
    final List<Skill> steps;

    Drill(String summary, Skill... steps) {
        this.summary = summary;
        this.steps = List.of(steps);
    }

    public static Optional<Drill> named(String word) {
        return Stream.of(values())
                .filter(drill -> drill.label().equalsIgnoreCase(word))
                .findFirst();
    }

    public String title() {
        return name().charAt(0) + label().substring(1);
    }

    public String summary() {
        return summary;
    }

    /** The lesson is passed step by step, and has no score. */
    public boolean isScored() {
        return this != LESSON;
    }
}
