package squash.launcher.gui.model;

import squash.sim.court.Colour;
import squash.view.settings.Setting;

/** What a person can start from the launcher. */
public enum StartRole {
    PLAYER("Pla&yer", "player", "Take a racket and play, in the 3D window."),
    BALL("Ba&ll", "ball", "Add a ball to the court. It flies by itself."),
    TERRAIN("&Terrain", "terrain", "Host a court for others to join. It keeps the score."),
    BOT("&Bot", "bot", "Send a computer player onto the court."),
    WATCHER("&Watcher", "watch", "Watch the game in the 3D window, unseen.");

    /** An ampersand marks its shortcut. */
    public final String markedLabel;

    public final String label;
    final String command;
    public final String explanation;

    StartRole(String markedLabel, String command, String explanation) {
        this.markedLabel = markedLabel;
        label = markedLabel.replace("&", "");
        this.command = command;
        this.explanation = explanation;
    }

    public boolean hasColour() {
        return hasRacket() || this == BALL;
    }

    /** Each role that has a colour remembers its own. */
    public Setting<Colour> colour() {
        return this == BALL ? Choices.BALL_COLOUR : this == BOT ? Choices.BOT_COLOUR : Choices.COLOUR;
    }

    public boolean hasRacket() {
        return this == PLAYER || this == BOT;
    }

    public boolean showsTheGame() {
        return this == PLAYER || this == WATCHER;
    }
}
