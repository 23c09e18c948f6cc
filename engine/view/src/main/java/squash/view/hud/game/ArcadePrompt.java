package squash.view.hud.game;

import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.text;
import static squash.view.hud.game.Prompt.line;
import static squash.view.hud.game.Prompt.readyTo;

import squash.sim.game.PlayerSnapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Round;
import squash.view.feed.Moment;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.settings.Action;

/** What the prompt says in arcade. */
record ArcadePrompt(Moment moment, Bindings keys) {
    Piece piece() {
        if (moment.court().players().isEmpty()) {
            return line("Waiting for a player", WHITE);
        }
        Round round = moment.board().round();
        if (moment.setup().roundSeconds().isPresent()
                && (round == null || moment.board().phase() == Board.Phase.WAITING)) {
            return beforeARound();
        } else if (round != null && moment.now().isAfter(round.endsAt())) {
            return line("The next round starts by itself", WHITE);
        } else if (round != null && moment.now().isBefore(round.startsAt(moment.setup()))) {
            return when(
                    moment.me().isPresent(),
                    line("Aim at the lit targets", WHITE, text("with the mouse, or with left and right", 14, MUTED)));
        }
        if (moment.court().rallies().stream()
                .allMatch(rally -> rally.opening().at().isAfter(moment.now()))) {
            return line("Waiting for the next ball", WHITE);
        }
        return when(
                moment.marker() != null,
                line("Your ball", GREEN, hint(keys.label(Action.DRIVE), "hold, and let go as the ball arrives")));
    }
    /** The first person on the court starts it. Anyone else who is ready sets a limit to the wait. */
    private Piece beforeARound() {
        PlayerSnapshot first = moment.court().players().stream()
                .filter(player -> !player.bot() && !player.away())
                .findFirst()
                .orElse(null);
        if (first == null) {
            return line("Waiting for a player", WHITE);
        }
        long left = Math.round(moment.board().nextAt().secondsSince(moment.now()));
        Piece limit = when(left > 0, text("it starts in " + left + " s", 14, GOLD));
        boolean starts = moment.court().isLocal(first.id());
        Piece ready = when(
                moment.me().isPresent() && !moment.wishes().ready(),
                readyTo(starts ? "start the round" : "ready", keys));
        return line(
                starts ? "When everyone is here" : "Waiting for " + first.name() + " to start", WHITE, ready, limit);
    }
}
