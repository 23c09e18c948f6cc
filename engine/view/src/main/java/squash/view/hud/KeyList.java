package squash.view.hud;

import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.card;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.key;
import static squash.view.hud.draw.Style.keysOf;
import static squash.view.hud.draw.Style.running;
import static squash.view.hud.draw.Style.text;

import java.util.ArrayList;
import java.util.List;
import squash.view.feed.Moment;
import squash.view.hud.coach.GoodShotCount;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;
import squash.view.settings.Setting;
import squash.view.settings.Settings;

/** The card of keys. A player's goes for good once they can play, and a watcher's or a replay's until next time. */
final class KeyList implements HudPart {
    private static final double ROW_POINTS = 24;
    private static final List<Action> SQUASH_KEYS =
            List.of(Action.DROP, Action.LOB, Action.BOAST, Action.PAUSE, Action.SIT_OUT);

    private final Settings settings;
    private final Bindings keys;
    private final Action.Use use;
    private final GoodShotCount learning = new GoodShotCount();
    private boolean wanted;
    private boolean askedFor;
    private boolean up;
    private double watchersSeconds = 8;

    /** Someone who is coached is told each key as it is needed. */
    KeyList(Settings settings, Bindings keys, Action.Use use, boolean coached) {
        this.settings = settings;
        this.keys = keys;
        this.use = use;
        wanted = settings.get(Setting.SHOW_KEYS) && !coached;
    }

    @Override
    public void input(FrameInput input) {
        if (keys.pressed(Action.HELP, input)) {
            up = !up;
            wanted = up;
            askedFor = true;
            watchersSeconds = 0;
            settings.set(Setting.SHOW_KEYS, false);
        }
    }

    @Override
    public void update(Moment moment, double seconds) {
        if (moment.me().isEmpty() && moment.waiting() == null && watchersSeconds > 0) {
            watchersSeconds -= seconds;
            wanted &= watchersSeconds > 0;
        }
        if (settings.get(Setting.SHOW_KEYS) && learning.hasLearntBy(moment)) {
            settings.set(Setting.SHOW_KEYS, false);
            wanted = false;
        }
    }

    /**
     * In a cramped or a shared window the card would hide the court, so it waits to be asked for. A reminder stays in
     * its place.
     */
    @Override
    public void draw(Moment moment, HudPage page) {
        up = wanted && (askedFor || !(page.isCramped() || moment.isShared()));
        Piece reminder =
                row(6, key(keys.label(Action.HELP)), text("keys", 13, MUTED)).on(GLASS, 8, 7, 5);
        page.put(
                CardPlace.KEYS,
                up && moment.waiting() == null ? list(moment, page.room()) : when(!moment.isShared(), reminder));
    }

    /** In two columns, where one would be taller than this room. */
    private Piece list(Moment moment, double room) {
        var rows = new ArrayList<Piece>();
        if (use == Action.Use.REPLAY) {
            rows.add(heading("Replay"));
            rows.add(entry("Pause", Action.REPLAY_PAUSE));
            rows.add(entry("Seek", Action.REWIND, Action.SKIP));
            rows.add(entry("Speed", Action.SLOWER, Action.FASTER));
            rows.add(entry("Rally", Action.PREVIOUS_RALLY, Action.NEXT_RALLY));
        } else if (moment.isShared()) {
            rows.add(heading("For everyone"));
            rows.add(entry("Pause", Action.PAUSE));
        } else if (moment.me().isPresent()) {
            playing(rows, moment.hasPlaces() ? SQUASH_KEYS : List.of());
            if (moment.setup().interference()) {
                rows.add(entry("Ask for a let", keys.askingForALet()));
            }
        } else {
            rows.add(heading("Watching"));
        }
        rows.add(entry("Camera", Action.CAMERA));
        rows.add(entry("See it again", Action.INSTANT_REPLAY));
        rows.add(entry("Screenshot", Action.SCREENSHOT));
        rows.add(entry("Mute", Action.MUTE));
        rows.add(entry("Network", Action.NETWORK));
        rows.add(entry("Hide this card", Action.HELP));
        rows.add(entry("Menu", key(keys.menuLabel())));
        int split = rows.size() * ROW_POINTS > room ? (rows.size() + 2) / 2 : rows.size();
        return card(row(
                20,
                column(3, Piece.START, rows.subList(0, split)),
                column(3, Piece.START, rows.subList(split, rows.size()))));
    }

    private void playing(List<Piece> rows, List<Action> others) {
        rows.add(heading("How to play"));
        rows.add(text("Hold a shot’s key, and let go", 12, WHITE));
        rows.add(text("as the ball arrives. Meanwhile", 12, WHITE));
        rows.add(text(others.isEmpty() ? "the directions aim." : "directions aim: forward kills.", 12, WHITE));
        rows.add(Piece.gap(0, 3));
        rows.add(entry("Run", running(keys)));
        rows.add(entry(others.isEmpty() ? "Swing" : "Drive, serve", Action.DRIVE));
        others.forEach(action -> rows.add(entry(action.label(), action)));
    }

    private Piece entry(String does, Action... actions) {
        return entry(does, keysOf(keys, actions));
    }

    private static Piece entry(String does, Piece caps) {
        return row(0, text(does, 13, MUTED).left(92, 21), caps.right(89, 21));
    }
}
