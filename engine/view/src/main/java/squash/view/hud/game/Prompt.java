package squash.view.hud.game;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.key;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.text;

import java.util.function.Function;
import squash.sim.rules.Board;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.settings.Action;

/** The one line that says whose turn it is, or what the court waits for, with the keys that would help. */
record Prompt(Function<Moment, Piece> wording) implements HudPart {
    /** Under television it speaks only when play has stopped, and no caption does. */
    @Override
    public void draw(Moment moment, HudPage page) {
        boolean idle = moment.board().phase() != Board.Phase.PLAY
                && page.get(CardPlace.CAPTION).isNothing();
        if (!page.isDirected() || idle) {
            Piece noBall = line("Waiting for a ball", WHITE, text("“squash ball” brings one", 14, MUTED));
            page.put(CardPlace.PROMPT, moment.court().balls().isEmpty() ? noBall : wording.apply(moment));
        }
    }

    static Piece line(String words, int colour, Piece... hints) {
        return pill(row(16, tall(bold(words, 16, colour)), row(16, hints)));
    }

    /** The key that starts play stands out. */
    static Piece readyTo(String does, Bindings keys) {
        return row(6, key(keys.label(Action.READY)), bold(does, 14, GOLD));
    }

    /** So that the line keeps its height whatever is in it. */
    static Piece tall(Piece piece) {
        return row(0, Piece.gap(0, 22), piece);
    }
}
