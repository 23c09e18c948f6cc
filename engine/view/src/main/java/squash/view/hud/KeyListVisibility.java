package squash.view.hud;

import squash.view.feed.Moment;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** When the card of keys is up. A player's goes for good once they can play, and a watcher's until next time. */
final class KeyListVisibility {
    private final Settings settings;
    private final GoodShotCount learning = new GoodShotCount();
    private boolean wanted;
    private boolean askedFor;
    private double watchersSeconds = 8;

    /** Someone who is coached is told each key as it is needed. */
    KeyListVisibility(Settings settings, boolean coached) {
        this.settings = settings;
        wanted = settings.get(Setting.SHOW_KEYS) && !coached;
    }

    /** In a cramped window the card would hide the court, so it waits to be asked for. */
    boolean isUp(boolean cramped) {
        return wanted && (askedFor || !cramped);
    }

    void toggle(boolean cramped) {
        wanted = !isUp(cramped);
        askedFor = true;
        watchersSeconds = 0;
        settings.set(Setting.SHOW_KEYS, false);
    }

    void follow(Moment moment, double seconds) {
        if (moment.me().isEmpty() && moment.waiting() == null && watchersSeconds > 0) {
            watchersSeconds -= seconds;
            wanted &= watchersSeconds > 0;
        }
        if (settings.get(Setting.SHOW_KEYS) && learning.hasLearntBy(moment)) {
            settings.set(Setting.SHOW_KEYS, false);
            wanted = false;
        }
    }
}
