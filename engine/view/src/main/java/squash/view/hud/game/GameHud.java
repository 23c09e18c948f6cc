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
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import squash.sim.practice.Coaching;
import squash.sim.rules.Setup;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.settings.Action;

/**
 * What the HUD has for one kind of game. This is where the rules decide it, once.
 *
 * @param parts in order
 * @param keys what a player can do besides run and swing
 */
public record GameHud(List<HudPart> parts, List<Action> keys) {
    private static final List<Action> SQUASH_KEYS =
            List.of(Action.DROP, Action.LOB, Action.BOAST, Action.PAUSE, Action.SIT_OUT);

    /** While there is no court. */
    public static final GameHud WAITING = new GameHud(List.of(GameHud::drawWaiting), List.of());

    /** {@code directed} says whether television's director has the camera. */
    public static GameHud of(Setup setup, Bindings keys, BooleanSupplier directed) {
        if (setup instanceof Setup.Match match) {
            List<HudPart> parts = List.of(
                    new Scoreboard.Sides(),
                    new Banner(match),
                    new Caption(match, directed),
                    new HeadStartCard(),
                    new WalkoverCard(keys),
                    new SeatWarning(),
                    new Prompt(moment -> new MatchPrompt(moment, keys, match).piece()));
            return new GameHud(parts, SQUASH_KEYS);
        }
        var prompt = new Prompt(moment -> new ArcadePrompt(moment, keys).piece());
        return new GameHud(List.of(new Scoreboard.Ranking(), prompt, new RoundCards()), List.of());
    }

    /** For the lesson or a drill. */
    public static GameHud coached(Supplier<Optional<Coaching>> coaching, Bindings keys) {
        HudPart coach = (moment, page) -> coaching.get().ifPresent(now -> new CoachCards(now, keys).draw(moment, page));
        return new GameHud(List.of(coach), SQUASH_KEYS);
    }

    private static void drawWaiting(Moment moment, HudPage page) {
        Piece why = paragraph(String.valueOf(moment.waiting()), 17, WHITE);
        Piece words = centred(12, bold("LAN Squash", 40, WHITE), underline(56), why, hint("Esc", "menu"));
        page.put(CardPlace.WAITING, words.on(GLASS, 16, 44, 28));
    }
}
