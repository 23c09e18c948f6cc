package squash.view.hud;

/** Where a card lies within the window's margins, from 0 for the left or the top to 1. */
enum CardPlace {
    SCORE(0, 0),
    NOTICES(1, 0),
    BANNER(0.5, 0.12, 0.62),
    PROMPT(0.5, 1),
    CLOCK(0.5, 0),
    RESULT(0.5, 0.4),
    ROUND(0.5, 0.62),
    LAST_RESULT(0, 0.6),
    CAPTION(0.5, 0.97),
    REPLAY(1, 0),
    TIMELINE(0.5, 1),
    KEYS(1, 1, 0.72),
    GAUGES(0, 1),
    WARNING(0.5, 0.92, 0.84),
    SHOT_WORD(0.5, 0.8, 0.7),
    COUNT(0.5, 0.35),
    MENU(0.5, 0.45);

    final double across;
    final double down;

    /** In a small window, where the cards along the edges take more of it; negative if it is the same there. */
    final double downIfCramped;

    CardPlace(double across, double down) {
        this(across, down, -1);
    }

    CardPlace(double across, double down, double downIfCramped) {
        this.downIfCramped = downIfCramped;
        this.across = across;
        this.down = down;
    }
}
