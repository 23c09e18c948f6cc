package squash.view.hud.game;

import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.swatch;
import static squash.view.hud.draw.Style.text;

import java.util.Collections;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;
import squash.sim.rules.Call.Remark;
import squash.sim.rules.Seat;
import squash.view.hud.draw.Piece;

/** Television's strip at the foot of the picture, in place of the banner: each call, game ball, and the result. */
final class Caption {
    private Caption() {}

    static Piece of(CallWords call) {
        if (call.isALet()) {
            return strip("LET", WHITE, Piece.NOTHING, "The rally is played again", call.reason());
        }
        Piece winner = colourOf(call, call.call().verdict().winner());
        if (call.remarks(Remark.MATCH)) {
            String headline = call.winners("beat") + " " + call.names(call.seat(false));
            return strip("RESULT", GOLD, winner, headline, call.games() + ", " + call.points() + " in the last");
        } else if (call.remarks(Remark.GAME)) {
            return strip("GAME", GOLD, winner, call.winners("win") + " it " + call.points(), call.games());
        }
        Piece stakes = stakes(call);
        String point = "Point to " + call.names(call.seat(true)) + "  ·  " + call.score();
        return stakes.isNothing() || call.call().verdict().decision() != null
                ? strip(call.why(), WHITE, winner, point, call.reason())
                : stakes;
    }

    static Piece stakes(CallWords call) {
        if (!call.remarks(Remark.MATCH_BALL) && !call.remarks(Remark.GAME_BALL)) {
            return Piece.NOTHING;
        }
        String tag = call.remarks(Remark.MATCH_BALL) ? "MATCH BALL" : "GAME BALL";
        Seat leader = Collections.max(call.call().score(), Comparator.comparing(Seat::points));
        return call.call().score().stream().allMatch(seat -> seat.points() == leader.points())
                ? strip(tag, GOLD, Piece.NOTHING, "The next rally decides", call.score())
                : strip(tag, GOLD, colourOf(call, leader.player()), call.names(leader), call.score());
    }

    private static Piece colourOf(CallWords call, @Nullable Id player) {
        return call.moment()
                .court()
                .player(player)
                .map(them -> swatch(them.colour(), 5, 38))
                .orElse(Piece.NOTHING);
    }

    private static Piece strip(String tag, int fill, Piece colour, String headline, String detail) {
        Piece words = column(1, bold(headline, 20, WHITE), text(detail, 14, MUTED));
        return row(14, bold(tag, 22, DARK).on(fill, 6, 18, 17), colour, words, Piece.gap(8, 1))
                .on(GLASS, 6, 0, 0);
    }
}
