package squash.view.hud;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.view.feed.Moment;
import squash.view.feed.Playhead;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.game.GameHud;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Settings;

/** Takes parts of the HUD through their frames, with no window. */
public final class WindowlessHud {
    /** The default keys: there is no such file. */
    public static final Settings SETTINGS = Settings.load(Path.of("no such settings"), System.err::println);

    public static final Bindings KEYS = new Bindings(SETTINGS, Key::name);

    private final Playhead playhead = new Playhead();
    private final List<HudPart> parts;
    private boolean directed;
    private HudPage page = new HudPage(1280, 720, false, false, false);

    public WindowlessHud(List<HudPart> parts) {
        this.parts = parts;
    }

    /** The parts for this court's rules, and then those others. */
    static WindowlessHud of(OfflineCourt court, boolean directed, HudPart... others) {
        List<HudPart> game = GameHud.of(court.snapshot().rules().setup(), KEYS);
        var hud = new WindowlessHud(
                Stream.concat(game.stream(), Stream.of(others)).toList());
        hud.directed = directed;
        return hud;
    }

    public Moment frame(Snapshot court, CourtTime now, double seconds) {
        Moment moment = playhead.advance(court, now);
        parts.forEach(part -> part.update(moment, seconds));
        draw(false, false);
        return moment;
    }

    void draw(boolean underTheMenu, boolean overAReplay) {
        page = new HudPage(1280, 720, underTheMenu, overAReplay, directed);
        parts.forEach(part -> part.draw(playhead.moment(), page));
    }

    Moment moment() {
        return playhead.moment();
    }

    public void press(Action action) {
        press(action.keys().fallback().get(0).name());
    }

    public void press(String key) {
        parts.forEach(part -> part.input(touch(key)));
    }

    static FrameInput touch(String name) {
        return new FrameInput(
                Set.of(),
                List.of(Key.named(name).orElseThrow()),
                List.of(),
                Map.of(),
                Vec3.ZERO,
                FrameInput.NONE.pointer(),
                List.of(),
                List.of());
    }

    /** Its lines of text, with a bar between them. */
    public String at(CardPlace place) {
        return Pattern.compile("text=(.*?), points=")
                .matcher(page.get(place).toString())
                .results()
                .map(line -> line.group(1))
                .collect(Collectors.joining(" | "));
    }
}
