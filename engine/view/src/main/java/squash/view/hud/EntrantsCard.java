package squash.view.hud;

import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.card;
import static squash.view.hud.draw.Style.heading;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.text;

import java.util.List;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.view.feed.Moment;
import squash.view.feed.TournamentControls;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.settings.Action;

/** Between a window's matches: who has entered, which of them play here, and the key to knock up or to watch. */
public final class EntrantsCard implements HudPart {
    private static final double NAME_POINTS = 130;
    private static final int MOST_IN_A_COLUMN = 8;

    private final TournamentControls tournament;
    private final Bindings keys;
    private boolean watches;
    private boolean knocksUp;

    public EntrantsCard(TournamentControls tournament, Bindings keys) {
        this.tournament = tournament;
        this.keys = keys;
    }

    @Override
    public void input(FrameInput input) {
        if ((watches && keys.pressed(Action.FRESH_BALL, input)) || (knocksUp && keys.pressed(Action.SIT_OUT, input))) {
            tournament.preferAKnockUp(watches);
        }
    }

    @Override
    public void update(Moment moment, double seconds) {
        boolean isOnACourt = moment.waiting() == null;
        watches = isOnACourt && moment.me().isEmpty() && !tournament.entrants().isEmpty();
        knocksUp = isOnACourt && !moment.setup().tournament();
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        Draw draw = tournament.draw().orElse(null);
        boolean hasRoom = page.get(CardPlace.RESULT).isNothing()
                && page.get(CardPlace.LAST_RESULT).isNothing();
        if (draw == null || draw.tournament().isOver() || !hasRoom || !(watches || knocksUp)) {
            return;
        }
        List<Piece> names = draw.tournament().stillIn().stream()
                .map(entrant -> nameOf(entrant, draw))
                .toList();
        int split = names.size() > MOST_IN_A_COLUMN ? (names.size() + 1) / 2 : names.size();
        Piece key = watches
                ? hint(keys.label(Action.FRESH_BALL), "knock up")
                : when(!draw.due().isEmpty(), hint(keys.label(Action.SIT_OUT), "watch a match"));
        page.put(
                CardPlace.LAST_RESULT,
                card(column(
                        8,
                        heading("Entrants"),
                        row(
                                10,
                                column(2, Piece.START, names.subList(0, split)),
                                column(2, Piece.START, names.subList(split, names.size()))),
                        key)));
    }

    private Piece nameOf(Entrant entrant, Draw draw) {
        String name = entrant.name();
        boolean isOut = draw.tournament().started() && draw.nextOf(name).isEmpty();
        return (tournament.entrants().contains(name) ? bold(name, 15, GOLD) : text(name, 15, isOut ? MUTED : WHITE))
                .left(NAME_POINTS, 20);
    }
}
