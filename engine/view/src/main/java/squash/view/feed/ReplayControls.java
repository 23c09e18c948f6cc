package squash.view.feed;

/** The controls of a recording. The render thread works them. */
public interface ReplayControls {
    boolean paused();

    void setPaused(boolean paused);

    /** 1 is as it happened. */
    double speed();

    void setSpeed(double speed);

    /** From the start of the recording. */
    double positionSeconds();

    double lengthSeconds();

    /** Jumps to this position, which is within the length. */
    void seek(double positionSeconds);

    void nextRally();

    void previousRally();
}
