package squash.view.hud;

import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.RAISED;
import static squash.view.hud.draw.Style.RED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.card;
import static squash.view.hud.draw.Style.heading;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import squash.sim.game.NetworkHealth;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;

/** Frames a second and the state of the network, over the last half minute. */
final class NetworkGraph implements HudPart {
    private static final double SAMPLE_SECONDS = 0.5;
    private static final int SAMPLES = 60;
    private static final double WIDTH = 204;

    private record Sample(double frameRate, double roundTripMillis, double lossPercent, int corrections) {}

    private final Deque<Sample> samples = new ArrayDeque<>(Collections.nCopies(SAMPLES, new Sample(0, 0, 0, 0)));
    private final Bindings keys;
    private boolean shown;
    private int corrections;
    private int frames;
    private double seconds;

    NetworkGraph(Bindings keys) {
        this.keys = keys;
    }

    @Override
    public void input(FrameInput input) {
        shown ^= keys.pressed(Action.NETWORK, input);
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        page.put(CardPlace.GAUGES, shown ? gauges() : Piece.NOTHING);
    }

    @Override
    public void update(Moment moment, double frameSeconds) {
        NetworkHealth link = moment.court().link();
        frames++;
        seconds += frameSeconds;
        if (seconds >= SAMPLE_SECONDS) {
            samples.remove();
            int fresh = Math.max(0, link.corrections() - corrections);
            samples.add(new Sample(frames / seconds, 1000 * link.roundTripSeconds(), 100 * link.loss(), fresh));
            corrections = link.corrections();
            frames = 0;
            seconds = 0;
        }
    }

    private Piece gauges() {
        Sample last = samples.getLast();
        String roundTrip =
                last.roundTripMillis == 0 ? "–" : String.format(Locale.ROOT, "%.1f ms", last.roundTripMillis);
        return card(column(
                7,
                gauge("Frames a second", String.valueOf(Math.round(last.frameRate)), Sample::frameRate, 75, WHITE),
                gauge("Round trip", roundTrip, Sample::roundTripMillis, 10, GREEN),
                gauge("Loss", Math.round(last.lossPercent) + "%", Sample::lossPercent, 20, RED),
                gauge("Corrections", String.valueOf(corrections), Sample::corrections, 3, GOLD)));
    }

    /** The graph's top is {@code leastTop}, unless a value is higher. */
    private Piece gauge(String title, String value, ToDoubleFunction<Sample> figure, double leastTop, int colour) {
        double top =
                Math.max(leastTop, samples.stream().mapToDouble(figure).max().orElse(0));
        List<Double> shares = samples.stream()
                .map(sample -> figure.applyAsDouble(sample) / top)
                .toList();
        return column(
                2,
                row(
                        0,
                        heading(title).left(WIDTH - 80, 16),
                        bold(value, 13, colour).right(80, 16)),
                Piece.graph(shares, WIDTH, 22, colour).on(RAISED, 3, 0, 0));
    }
}
