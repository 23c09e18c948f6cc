package squash.sim.bot;

import java.util.List;

/**
 * How far one player has come up the ladder.
 *
 * @param beaten the number of the highest rival that they have beaten, or 0
 */
public record Progress(int beaten) {
    public static final Progress NONE = new Progress(0);

    /** With one more win, which may be over a rival that was beaten long ago. */
    public Progress beating(Rival rival) {
        return new Progress(Math.max(beaten, rival.number()));
    }

    public boolean hasBeaten(Rival rival) {
        return rival.number() <= beaten;
    }

    public boolean hasTheTrophy() {
        return beaten == Rival.ALL.size();
    }

    /** The highest whom they may play. */
    public Rival next() {
        return Rival.ALL.get(Math.min(beaten, Rival.ALL.size() - 1));
    }

    /** All whom they may play, from the weakest. */
    public List<Rival> open() {
        return Rival.ALL.subList(0, next().number());
    }
}
