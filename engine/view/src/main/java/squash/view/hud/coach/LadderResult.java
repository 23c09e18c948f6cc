package squash.view.hud.coach;

import static squash.view.hud.draw.Piece.centred;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.paragraph;
import static squash.view.hud.draw.Style.text;

import java.util.Optional;
import squash.sim.bot.Advice;
import squash.sim.bot.Rival;
import squash.sim.match.MatchStats;
import squash.sim.match.PlayerStats;
import squash.sim.rules.Seat;
import squash.view.hud.draw.Piece;
import squash.view.hud.draw.Portrait;
import squash.view.hud.draw.Trophy;

/** What the ladder adds to the card after one of its matches. */
public record LadderResult(MatchStats match, Rival rival) {
    public static Optional<LadderResult> of(MatchStats match) {
        return Rival.of(match).map(rival -> new LadderResult(match, rival));
    }

    /** What to try after a loss, or who comes next. */
    public Piece words() {
        if (winner().bot()) {
            PlayerStats loser = match.side(Seat.otherSide(match.winningSide())).get(0);
            return paragraph(Advice.after(match, loser, winner()), 15, GOLD);
        }
        if (rival.isTheFinal()) {
            return Piece.NOTHING;
        }
        Rival next = Rival.ALL.get(rival.number());
        return row(
                10,
                Piece.picture(new Portrait(next.look(), next.colour()), 40),
                bold(next.nickname() + " is open: " + next.place(), 15, GREEN));
    }

    /** Nothing, unless the final has been won. */
    public Piece trophy() {
        return winner().bot() || !rival.isTheFinal()
                ? Piece.NOTHING
                : centred(
                                10,
                                Piece.picture(new Trophy(), 240),
                                heading("Champion of the ladder"),
                                bold(winner().name(), 26, GOLD),
                                text("has beaten all " + Rival.ALL.size() + " rivals", 15, WHITE))
                        .on(GLASS, 16, 30, 28);
    }

    private PlayerStats winner() {
        return match.side(match.winningSide()).get(0);
    }
}
