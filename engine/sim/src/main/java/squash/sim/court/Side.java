package squash.sim.court;

/** The six sides of a box, in the order in which an arcade court gets them. */
public enum Side implements Labelled {
    FLOOR,
    FRONT,
    RIGHT,
    LEFT,
    CEILING,
    BACK,
    /** No side of a box: any block of a cave but its floor and its front. */
    ROCK;

    static final int OF_A_BOX = 6;
}
