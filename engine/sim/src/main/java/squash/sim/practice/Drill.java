package squash.sim.practice;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import squash.sim.court.Labelled;

/** What there is to practise with the ball feeder. */
public enum Drill implements Labelled {
    LESSON("Timing, every shot, the T and your breath, in under three minutes"),
    TIMING("Let go just as the ring closes on the ball"),
    DRIVES("Drive down the lit side of the court"),
    DROPS("Drop the ball into the lit front corner"),
    BOASTS("Off the side wall, into the far front corner"),
    VOLLEYS("Take the ball before it bounces"),
    SERVES("Serve hard or high, into the back corner");

    /** A drill has this many balls, and each is worth a point. */
    public static final int BALLS = 20;

    private final String summary;

    Drill(String summary) {
        this.summary = summary;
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

    List<Step> steps() {
        return switch (this) {
            case LESSON ->
                List.of(
                        new Step(Skill.MOVE, 2),
                        new Step(Skill.DRIVE, 2),
                        new Step(Skill.TIMING, 3),
                        new Step(Skill.AIM, 2),
                        new Step(Skill.KILL, 2),
                        new Step(Skill.DROP, 2),
                        new Step(Skill.LOB, 1),
                        new Step(Skill.BOAST, 1),
                        new Step(Skill.SERVE, 1),
                        new Step(Skill.RECOVER, 2),
                        new Step(Skill.BREATH, 2));
            case TIMING -> List.of(new Step(Skill.TIMING, BALLS));
            case DRIVES -> List.of(new Step(Skill.AIM, BALLS));
            case DROPS -> List.of(new Step(Skill.DROP, BALLS));
            case BOASTS -> List.of(new Step(Skill.BOAST, BALLS));
            case VOLLEYS -> List.of(new Step(Skill.VOLLEY, BALLS));
            case SERVES -> List.of(new Step(Skill.SERVE, BALLS));
        };
    }

    /** One skill, this many times: done well in the lesson, and tried in a drill. */
    record Step(Skill skill, int times) {}
}
