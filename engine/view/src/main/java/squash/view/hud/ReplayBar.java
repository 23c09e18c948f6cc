package squash.view.hud;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.RED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.meter;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.text;

import squash.sim.game.Words;
import squash.view.feed.Moment;
import squash.view.feed.ReplayControls;
import squash.view.hud.draw.Card;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;
import squash.view.settings.Key;

/** A recording's bar, with where it is and how fast it runs, and the keys that work it. The mouse can pick a place. */
record ReplayBar(ReplayControls replay, Bindings bindings, Card card) implements HudPart {
    private static final double WIDTH = 360;

    private static final double SKIP_SECONDS = 5;
    private static final double SLOWEST = 0.125;
    private static final double FASTEST = 8;
    /** How far down the cards lie that it would cover. */
    private static final double ABOVE_IT = 0.935;

    @Override
    public void input(FrameInput input) {
        if (input.held().contains(Key.CLICK)
                && (input.pointer().moved() || input.pressed().contains(Key.CLICK))) {
            card.pick(input.pointer()).ifPresent(pick -> replay.seek(pick.across() * replay.lengthSeconds()));
        }
        if (bindings.times(Action.REPLAY_PAUSE, input) % 2 == 1) {
            replay.setPaused(!replay.paused());
        }
        int doublings = bindings.times(Action.FASTER, input) - bindings.times(Action.SLOWER, input);
        if (doublings != 0) {
            replay.setSpeed(Math.max(SLOWEST, Math.min(FASTEST, Math.scalb(replay.speed(), doublings))));
        }
        int skips = bindings.timesWithRepeats(Action.SKIP, input) - bindings.timesWithRepeats(Action.REWIND, input);
        if (skips != 0) {
            replay.seek(Math.max(0, Math.min(replay.lengthSeconds(), replay.positionSeconds() + skips * SKIP_SECONDS)));
        }
        for (int left = bindings.times(Action.NEXT_RALLY, input); left > 0; left--) {
            replay.nextRally();
        }
        for (int left = bindings.times(Action.PREVIOUS_RALLY, input); left > 0; left--) {
            replay.previousRally();
        }
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        page.put(CardPlace.TIMELINE, bar());
        page.move(CardPlace.PROMPT, ABOVE_IT);
        page.move(CardPlace.CAPTION, ABOVE_IT);
        page.move(CardPlace.WARNING, CardPlace.WARNING.downIfCramped);
    }

    private Piece bar() {
        double share = replay.lengthSeconds() > 0
                ? Math.min(1, Math.floor(replay.positionSeconds()) / replay.lengthSeconds())
                : 0;
        double speed = replay.speed();
        String rate = speed < 1 ? "1/" + Math.round(1 / speed) + "×" : Math.round(speed) + "×";
        return pill(row(
                12,
                bold(replay.paused() ? "PAUSED" : "REPLAY", 13, replay.paused() ? GOLD : RED)
                        .left(58, 22),
                bold(Words.clock((long) replay.positionSeconds()), 13, WHITE).right(52, 22),
                meter(share, WIDTH, GOLD).left(WIDTH, 22).target(CardPlace.TIMELINE),
                text(Words.clock((long) replay.lengthSeconds()), 13, MUTED),
                bold(rate, 13, WHITE).right(36, 22)));
    }
}
