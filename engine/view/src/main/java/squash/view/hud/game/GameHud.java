package squash.view.hud.game;

import static squash.view.hud.draw.Piece.centred;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.paragraph;
import static squash.view.hud.draw.Style.underline;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import squash.sim.practice.Coaching;
import squash.sim.rules.Setup;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;

/** The parts that the HUD has for each kind of game, in order. This is where the rules decide it, once. */
public final class GameHud {
    /** While there is no court. */
    public static final List<HudPart> WAITING = List.of(GameHud::drawWaiting);

    private GameHud() {}

    public static List<HudPart> of(Setup setup, Bindings keys) {
        if (setup instanceof Setup.Match match) {
            return List.of(
                    new Scoreboard.Sides(),
                    new CallCard(match),
                    new HeadStartCard(),
                    new WalkoverCard(keys),
                    new SeatWarning(),
                    new Prompt(moment -> new MatchPrompt(moment, keys, match).piece()));
        }
        var prompt = new Prompt(moment -> new ArcadePrompt(moment, keys).piece());
        return List.of(new Scoreboard.Ranking(), prompt, new RoundCards());
    }

    /** For the lesson or a drill. */
    public static List<HudPart> coached(Supplier<Optional<Coaching>> coaching, Bindings keys) {
        return List.of((moment, page) -> coaching.get().ifPresent(now -> new CoachCards(now, keys).draw(moment, page)));
    }

    private static void drawWaiting(Moment moment, HudPage page) {
        Piece why = paragraph(String.valueOf(moment.waiting()), 17, WHITE);
        Piece words = centred(12, bold("LAN Squash", 40, WHITE), underline(56), why, hint("Esc", "menu"));
        page.put(CardPlace.WAITING, words.on(GLASS, 16, 44, 28));
    }
}
