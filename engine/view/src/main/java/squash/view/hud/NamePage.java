package squash.view.hud;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.text;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Names;
import squash.view.feed.TournamentControls;
import squash.view.hud.draw.Piece;
import squash.view.settings.Key;

/** The menu's page on which one more entrant types their name. It stays until they have a place, or says why not. */
final class NamePage implements Menu.Page {
    private static final double WIDTH = 420;

    private final TournamentControls tournament;
    private String name = "";
    private String refusal = "";
    private @Nullable CompletableFuture<Optional<String>> answer;

    NamePage(TournamentControls tournament) {
        this.tournament = tournament;
    }

    /** While a name is typed, the letters and the space bar do not work the menu. */
    @Override
    public boolean wants(Key key) {
        return Set.of("W", "A", "S", "D", "Space").contains(key.name());
    }

    @Override
    public @Nullable MenuPage content(Runnable back) {
        if (answer != null && answer.isDone()) {
            refusal = answer.join().orElse("");
            answer = null;
            if (refusal.isEmpty()) {
                return null;
            }
        }
        Piece field = name.isEmpty()
                ? row(2, bold("|", 17, GOLD), text(tournament.spareName(), 17, MUTED))
                : row(2, bold(name, 17, WHITE), bold("|", 17, GOLD));
        String note = answer != null
                ? "Asking for a place…"
                : refusal.isEmpty() ? "Type their name, and press Enter" : refusal;
        return new MenuPage(
                "Add an entrant",
                note,
                List.of(MenuItem.action("Enter as", field, this::enter), MenuItem.action("Back", back)),
                WIDTH,
                false);
    }

    @Override
    public void type(int character) {
        if (answer != null) {
            return;
        }
        String longer = (name + Character.toString(character)).stripLeading();
        if (character == '\b') {
            name = name.isEmpty() ? name : name.substring(0, name.offsetByCodePoints(name.length(), -1));
        } else if (!Names.isCut(longer, Names.MAX_BYTES)) {
            name = longer;
        }
        refusal = "";
    }

    private void enter() {
        if (answer == null) {
            answer = tournament.enter(name.isEmpty() ? tournament.spareName() : Names.tidy(name));
        }
    }
}
