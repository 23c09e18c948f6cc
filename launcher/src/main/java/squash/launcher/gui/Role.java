package squash.launcher.gui;

/** What a person can start from the launcher. */
enum Role {
    PLAYER("Player", "player", "Take a racket and play, in the 3D window."),
    BALL("Ball", "ball", "Add a ball to the court. It flies by itself."),
    TERRAIN("Terrain", "terrain", "Host a court for others to join. It keeps the score."),
    BOT("Bot", "bot", "Send a computer player onto the court."),
    WATCHER("Watcher", "watch", "Watch the game in the 3D window, unseen.");

    final String label;
    final String command;
    final String explanation;

    Role(String label, String command, String explanation) {
        this.label = label;
        this.command = command;
        this.explanation = explanation;
    }

    boolean hasColour() {
        return hasRacket() || this == BALL;
    }

    boolean hasRacket() {
        return this == PLAYER || this == BOT;
    }

    boolean showsTheGame() {
        return this == PLAYER || this == WATCHER;
    }
}
