package squash.sim.practice;

/** What a step of the lesson teaches, or a drill tests. The lesson takes them in this order. */
public enum Skill {
    MOVE(2, "Moving", "Let go a little early: you take a step to stop."),
    DRIVE(2, "The drive", "While you hold it, the game runs you to the green ring."),
    /** Letting go as the ring closes. */
    TIMING(3, "Timing", "A well-timed shot is harder, tighter and deeper."),
    /** A drive to one side. */
    AIM(2, "Aiming", "While you hold a shot, left and right aim it. So does the mouse."),
    KILL(2, "The kill", "Forward aims low, and back aims high. Kill only an easy ball."),
    DROP(2, "The drop", "A soft shot that dies at the front, for when they are behind you."),
    LOB(1, "The lob", "High and slow: it buys you time."),
    BOAST(1, "The boast", "It goes off the side wall first, and ends on the other side."),
    VOLLEY(0, "The volley", "Taking the ball early takes time from them."),
    SERVE(1, "The serve", "You are walked to the box. It must land in the far back quarter."),
    /** Going back to the T after a shot. */
    RECOVER(2, "Back to the T", "From the T, where the lines meet, you can reach every corner."),
    /** A lob and a rest on the T, for a player who is out of breath. */
    BREATH(2, "Breath", "Sprints empty the bar, and then you are slow and loose. A lob and the T fill it.");

    public final String title;
    /** Why it is worth learning, or how it is done. */
    public final String reason;

    /** How often it must be done well; 0 if the lesson leaves it out. */
    final int timesInTheLesson;

    Skill(int timesInTheLesson, String title, String reason) {
        this.timesInTheLesson = timesInTheLesson;
        this.title = title;
        this.reason = reason;
    }
}
