package squash.view.hud.game;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.RED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.banner;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.text;

import squash.sim.rules.Call.Remark;
import squash.sim.rules.Seat;
import squash.view.hud.draw.Piece;

/** The marker's voice: each call with its reason, and the result of a game or a match. */
final class Banner {
    private Banner() {}

    static Piece of(CallWords call) {
        if (call.isALet()) {
            return banner(
                    14, 5, bold("LET", 30, WHITE), text(call.reason() + ". The rally is played again.", 16, WHITE));
        }
        Seat won = call.seat(true);
        boolean mine = call.isOurs(won);
        int colour = mine ? GREEN : call.isOurs(call.seat(false)) ? RED : WHITE;
        if (call.remarks(Remark.GAME)) {
            boolean last = call.remarks(Remark.MATCH);
            String who = mine ? "You win" : call.winners("win");
            String games = last && won.games() + call.seat(false).games() > 1 ? call.games() + "  ·  " : "";
            return banner(
                    14,
                    5,
                    bold(who + (last ? " the match" : " the game"), last ? 38 : 30, colour),
                    bold(games + call.points(), 24, GOLD),
                    row(8, bold(call.why(), 13, MUTED), text(call.reason(), 14, MUTED)));
        }
        Piece point = row(
                10,
                text("Point to " + (mine ? "you" : call.names(won)), 14, MUTED),
                when(call.remarks(Remark.HAND_OUT), text("·  Hand out", 14, MUTED)),
                when(call.remarks(Remark.GAME_BALL), stakes("GAME BALL")),
                when(call.remarks(Remark.MATCH_BALL), stakes("MATCH BALL")));
        Piece reason = text(call.reason(), 16, WHITE);
        return banner(14, 5, bold(call.why(), 30, colour), reason, bold(call.score(), 18, GOLD), point);
    }

    private static Piece stakes(String words) {
        return bold(words, 12, DARK).on(GOLD, 5, 7, 2);
    }
}
