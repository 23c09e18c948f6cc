package squash.view;

import squash.view.feed.Feed;
import squash.view.settings.Settings;

/** The window's parts, and the order in which a frame visits them. */
final class Game extends Engine {
    private final Feed feed;

    Game(Feed feed, Settings preferences) {
        this.feed = feed;
        preferences.get(squash.view.settings.Setting.QUALITY);
    }

    @Override
    void open(long window) {}

    @Override
    public void simpleUpdate(float seconds) {
        if (feed.over()) {
            stop();
        }
    }
}
