package squash.view.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.sim.bot.OfflineCourt;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.sim.game.Snapshot;
import squash.sim.player.Intent;
import squash.sim.rules.Setup;
import squash.view.feed.Feed;
import squash.view.feed.Moment;
import squash.view.feed.Playhead;
import squash.view.feed.SeatControls;
import squash.view.settings.Key;
import squash.view.settings.Settings;

/** People at one screen, on a court with no network, and the devices in their hands. */
public final class SharedScreen implements Feed, SeatControls {
    private static final List<String> NAMES = List.of("north", "south", "east", "west");
    private static final double FRAME_SECONDS = 0.05;

    public final OfflineCourt court;
    public final LocalControls people;
    public final List<String> news = new ArrayList<>();
    public final Map<Integer, Look> restyled = new HashMap<>();
    private final Map<Integer, Id> seats = new LinkedHashMap<>();
    private final Map<Integer, Intent> intents = new HashMap<>();
    private final Map<Integer, String> plugged = new LinkedHashMap<>();
    private final Playhead playhead = new Playhead();

    public SharedScreen(Setup setup, int count, Settings settings) {
        court = new OfflineCourt(setup, 1);
        court.addBall();
        IntStream.range(0, count).forEach(seat -> add());
        people = new LocalControls(settings, Key::name, this);
        run(1);
    }

    public void plug(int pad, String model) {
        plugged.put(pad, model);
        frame(List.of(), Set.of());
    }

    public void unplug(int pad) {
        plugged.remove(pad);
        frame(List.of(), Set.of());
    }

    /** One frame with these keys down. */
    public void type(String... keys) {
        frame(Stream.of(keys).map(name -> Key.named(name).orElseThrow()).toList(), Set.of());
    }

    /** One frame with this button down on those pads. Returns what is left of it for the window. */
    public FrameInput press(String button, Integer... pads) {
        return frame(List.of(Key.named(button).orElseThrow()), Set.of(pads));
    }

    public void run(double seconds) {
        for (double done = 0; done < seconds; done += FRAME_SECONDS) {
            frame(List.of(), Set.of());
        }
    }

    public Moment moment() {
        return playhead.moment();
    }

    public Intent intentAt(int seat) {
        return intents.get(seat);
    }

    public List<Controller> controllers() {
        return people.seated().stream().map(LocalControls.Seated::controller).toList();
    }

    /** As a full court does, before the latest seat has had a player. */
    void refuse(int seat) {
        people.notice(FrameInput.NONE, false, news::add);
        remove(seat);
        run(FRAME_SECONDS);
    }

    private FrameInput frame(List<Key> keys, Set<Integer> onPads) {
        List<FrameInput.Pad> pads = plugged.entrySet().stream()
                .map(pad ->
                        new FrameInput.Pad(pad.getKey(), pad.getValue(), Set.copyOf(keys), keys, Map.of(), Vec3.ZERO))
                .map(pad -> onPads.contains(pad.id()) ? pad : pad.still())
                .toList();
        var all = new FrameInput(
                        Set.copyOf(keys),
                        keys,
                        List.of(),
                        Map.of(),
                        Vec3.ZERO,
                        FrameInput.NONE.pointer(),
                        List.of(),
                        List.of())
                .with(key -> true, pads);
        FrameInput input = people.notice(all, false, news::add);
        people.steer(input, Optional.empty(), playhead.advance(state(), now()), false, FRAME_SECONDS);
        court.run(FRAME_SECONDS);
        return input;
    }

    @Override
    public Snapshot state() {
        return court.snapshot(seats);
    }

    @Override
    public CourtTime now() {
        return court.now();
    }

    @Override
    public boolean over() {
        return false;
    }

    @Override
    public void intend(int seat, Intent intent) {
        intents.put(seat, intent);
        court.intend(seats.get(seat), intent);
    }

    @Override
    public Optional<SeatControls> seating() {
        return Optional.of(this);
    }

    @Override
    public List<Integer> seats() {
        return List.copyOf(seats.keySet());
    }

    @Override
    public void add() {
        IntStream.range(0, MOST)
                .filter(seat -> !seats.containsKey(seat))
                .findFirst()
                .ifPresent(seat -> seats.put(seat, court.addPerson(NAMES.get(seat))));
    }

    @Override
    public void remove(int seat) {
        court.remove(seats.remove(seat));
    }

    @Override
    public void restyle(int seat, Look look) {
        restyled.put(seat, look);
    }
}
