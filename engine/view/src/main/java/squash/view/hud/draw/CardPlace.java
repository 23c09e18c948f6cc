package squash.view.hud.draw;

/** Where a card lies within the window's margins, from 0 for the left or the top to 1, and what it gives way to. */
public enum CardPlace {
    SCORE(0, 0, HiddenBy.NOTHING),
    NOTICES(1, 0, HiddenBy.NOTHING),
    BANNER(0.5, 0.12, 0.62, HiddenBy.MENU_AND_REPLAY),
    WAITING(0.5, 0.45, HiddenBy.MENU_AND_REPLAY),
    PROMPT(0.5, 1, HiddenBy.MENU_AND_REPLAY),
    SEATS(0.5, 1, HiddenBy.MENU_AND_REPLAY),
    CLOCK(0.5, 0, HiddenBy.NOTHING),
    RESULT(0.5, 0.4, HiddenBy.MENU_AND_REPLAY),
    ROUND(0.5, 0.62, HiddenBy.MENU_AND_REPLAY),
    LAST_RESULT(0, 0.6, HiddenBy.MENU_AND_REPLAY),
    INVITATION(0, 0.72, HiddenBy.MENU_AND_REPLAY),
    CAPTION(0.5, 0.97, HiddenBy.MENU),
    REPLAY(1, 0, HiddenBy.NOTHING),
    TIMELINE(0.5, 1, HiddenBy.MENU),
    KEYS(1, 1, 0.72, HiddenBy.MENU),
    GAUGES(0, 1, HiddenBy.NOTHING),
    WARNING(0.5, 0.92, 0.84, HiddenBy.MENU_AND_REPLAY),
    HINT(0.5, 0.86, 0.76, HiddenBy.MENU_AND_REPLAY),
    HEAD_START(0.5, 0.31, HiddenBy.MENU),
    COUNT(0.5, 0.35, HiddenBy.MENU_AND_REPLAY);

    /** The open menu, and a replay that fills the screen. */
    enum HiddenBy {
        NOTHING,
        MENU,
        MENU_AND_REPLAY
    }

    public final double across;
    final double down;
    /** In a small window, where the cards along the edges take more of it. */
    public final double downIfCramped;

    final HiddenBy hiddenBy;

    CardPlace(double across, double down, HiddenBy hiddenBy) {
        this(across, down, down, hiddenBy);
    }

    CardPlace(double across, double down, double downIfCramped, HiddenBy hiddenBy) {
        this.across = across;
        this.down = down;
        this.downIfCramped = downIfCramped;
        this.hiddenBy = hiddenBy;
    }
}
