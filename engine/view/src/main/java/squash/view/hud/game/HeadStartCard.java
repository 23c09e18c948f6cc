package squash.view.hud.game;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.DARK;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.pill;

import java.util.List;
import squash.sim.game.Words;
import squash.sim.rules.Seat;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;

/** Says who has a head start, from the end of one game until the next one's first serve. */
final class HeadStartCard implements HudPart {
    @Override
    public void draw(Moment moment, HudPage page) {
        List<Seat> ahead = moment.board().startingAhead();
        if (!ahead.isEmpty() && moment.served().isEmpty()) {
            List<String> names =
                    ahead.stream().map(seat -> moment.nameOf(seat.player())).toList();
            Piece tag = bold("HANDICAP", 14, DARK).on(GOLD, 5, 8, 4);
            page.put(
                    CardPlace.HEAD_START,
                    pill(row(12, tag, bold(Words.headStart(names, ahead.get(0).headStart()), 20, WHITE))));
        }
    }
}
