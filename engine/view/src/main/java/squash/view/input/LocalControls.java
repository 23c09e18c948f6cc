package squash.view.input;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import squash.sim.player.Aim;
import squash.sim.player.Intent;
import squash.view.feed.Feed;
import squash.view.feed.Moment;
import squash.view.feed.SeatControls;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.KeyLayout;
import squash.view.settings.Settings;

/** The people at this window: each has devices and controls of their own, and a free gamepad brings one more. */
public final class LocalControls {
    private final Settings settings;
    private final Function<Key, String> labels;
    private final Feed feed;
    private final DeviceSharing sharing = new DeviceSharing();
    private final Map<Integer, Person> people = new LinkedHashMap<>();
    private boolean awaitsAPad;

    private static final class Person {
        final Bindings keys;
        final PlayerControls controls;

        @Nullable
        Intent told;

        boolean hasPlayed;

        Person(Settings settings, Bindings keys) {
            this.keys = keys;
            controls = new PlayerControls(settings, keys);
        }
    }

    /** One of them, as the HUD tells of them. */
    public record Seated(int seat, Bindings keys, Controller controller, Optional<KeyLayout> layout) {}

    public LocalControls(Settings settings, Function<Key, String> labels, Feed feed) {
        this.settings = settings;
        this.labels = labels;
        this.feed = feed;
        followTheSeats();
    }

    public List<Seated> seated() {
        return people.keySet().stream().flatMap(seat -> at(seat).stream()).toList();
    }

    public Optional<Seated> at(int seat) {
        return Optional.ofNullable(people.get(seat))
                .map(person -> new Seated(seat, person.keys, sharing.controllerOf(seat), sharing.keysOf(seat)));
    }

    /** Whether someone on court has lost their gamepad, so that play should stop if it can. */
    public boolean awaitsAPad() {
        return awaitsAPad;
    }

    /** From the keyboard to a gamepad, or back. */
    public void switchDevice(int seat) {
        sharing.switchDevice(seat);
    }

    /** Where the mouse aims, if it does. */
    public Optional<Aim.Spot> spot() {
        return people.values().stream()
                .flatMap(person -> person.controls.spot().stream())
                .findFirst();
    }

    /**
     * Hands out the gamepads, which under the menu only work that. Returns the input without the press by which
     * somebody has joined.
     */
    public FrameInput notice(FrameInput input, boolean inTheMenu, Consumer<String> news) {
        List<Integer> awaited = people.entrySet().stream()
                .filter(each -> !each.getValue().hasPlayed)
                .map(Map.Entry::getKey)
                .toList();
        followTheSeats();
        if (!people.keySet().containsAll(awaited)
                && feed.seating().filter(SeatControls::takeTurns).isEmpty()) {
            news.accept("The court is full, so nobody else can join");
        }
        List<FrameInput.Pad> spare = sharing.notice(
                inTheMenu ? input.pads().stream().map(FrameInput.Pad::still).toList() : input.pads());
        spare.stream().findFirst().ifPresent(this::welcome);
        return spare.isEmpty()
                ? input
                : input.with(
                        key -> true,
                        input.pads().stream()
                                .map(pad -> spare.contains(pad) ? pad.still() : pad)
                                .toList());
    }

    /**
     * Tells the feed what each of them does in a frame that took this long. When one asks for a pause, all do.
     *
     * @param pointedAt the spot on the front wall under the mouse
     * @param busy whether the window wants the court to wait
     */
    public void steer(FrameInput input, Optional<Aim.Spot> pointedAt, Moment moment, boolean busy, double seconds) {
        var intents = new LinkedHashMap<Integer, Intent>();
        awaitsAPad = false;
        people.forEach((seat, person) -> {
            Moment own = moment.seenFrom(seat);
            Optional<KeyLayout> layout = sharing.keysOf(seat);
            person.keys.use(layout);
            FrameInput hands = handsOf(seat, person.keys, input, intents.isEmpty());
            person.keys.notice(hands);
            sharing.noticeKeys(seat, person.keys, hands);
            if (own.me().isEmpty()) {
                person.told = null;
            } else {
                boolean hasTheMouse =
                        layout.filter(keys -> keys != KeyLayout.SECOND).isPresent();
                intents.put(
                        seat, person.controls.steer(hands, pointedAt.filter(spot -> hasTheMouse), own, busy, seconds));
                awaitsAPad |= sharing.controllerOf(seat) == Controller.UNPLUGGED
                        && own.me().filter(own.onCourt()::contains).isPresent();
            }
        });
        boolean pauses = awaitsAPad
                || intents.values().stream().anyMatch(intent -> intent.wishes().pauses());
        intents.forEach((seat, intent) ->
                tell(seat, pauses ? intent.with(intent.wishes().pausing(), intent.asking()) : intent));
    }

    /** The keyboard's key for a pause is everyone's, and so goes to the first of them alone. */
    private FrameInput handsOf(int seat, Bindings keys, FrameInput input, boolean isFirst) {
        boolean types = sharing.keysOf(seat).isPresent();
        return input.with(
                key -> keys.keys(Action.PAUSE).contains(key) ? isFirst : types, sharing.padsOf(seat, input.pads()));
    }

    private void tell(int seat, Intent intent) {
        Person person = Objects.requireNonNull(people.get(seat));
        if (!intent.equals(person.told)) {
            person.told = intent;
            person.hasPlayed = true;
            feed.intend(seat, intent);
        }
    }

    /** Where a gamepad brings nobody, the first player may take up any gamepad. */
    private void welcome(FrameInput.Pad pad) {
        Set<Integer> before = Set.copyOf(people.keySet());
        feed.seating()
                .filter(seats -> !seats.takeTurns())
                .ifPresentOrElse(
                        SeatControls::add,
                        () -> sharing.give(people.keySet().iterator().next(), pad));
        followTheSeats();
        people.keySet().stream().filter(seat -> !before.contains(seat)).forEach(seat -> sharing.give(seat, pad));
    }

    private void followTheSeats() {
        List<Integer> seats = feed.seating().map(SeatControls::seats).orElse(List.of(0));
        people.keySet().retainAll(seats);
        seats.forEach(
                seat -> people.computeIfAbsent(seat, fresh -> new Person(settings, new Bindings(settings, labels))));
        sharing.follow(seats);
    }
}
