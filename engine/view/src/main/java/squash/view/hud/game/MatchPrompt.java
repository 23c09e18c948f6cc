package squash.view.hud.game;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.text;
import static squash.view.hud.game.Prompt.line;
import static squash.view.hud.game.Prompt.readyTo;
import static squash.view.hud.game.Prompt.tall;

import java.util.List;
import java.util.Optional;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.view.feed.Moment;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.settings.Action;

/** What the prompt says in a match. */
record MatchPrompt(Moment moment, Bindings keys, Setup.Match match) {
    Piece piece() {
        return switch (moment.board().phase()) {
            case WAITING -> line(awaited(), WHITE, freshBall(), otherSide(), place());
            case KNOCK_UP -> knockUp();
            case PLAY -> moment.serve().map(this::serve).orElseGet(this::rally);
            case PAUSED -> paused();
            case OVER -> when(!match.tournament(), over());
        };
    }

    private Piece over() {
        if (new WaitingLine(moment.court()).first().isPresent()) {
            return line(hasPartners() ? "The winners stay on" : "The winner stays on", WHITE, place());
        }
        return moment.isSeated() && moment.wishes().ready()
                ? line("The next match is coming", WHITE)
                : line(
                        "Match over",
                        WHITE,
                        when(moment.isSeated(), hint(keys.label(Action.READY), "play again")),
                        place());
    }

    private String awaited() {
        return hasPartners()
                ? "Waiting for four players"
                : moment.isSeated() ? "Waiting for an opponent" : "Waiting for two players";
    }

    private Piece otherSide() {
        String does = moment.wishes().side() == 0 ? "change sides" : "stay (someone opposite must change too)";
        return when(hasPartners() && moment.isSeated(), hint(keys.label(Action.OTHER_BOX), does));
    }

    private Piece knockUp() {
        if (moment.isSeated() && !moment.wishes().ready()) {
            return line("Knock-up", WHITE, readyTo("start the match", keys), freshBall(), otherSide());
        }

        return line(
                new PromptWords(moment).forReadiness().orElse("Knock-up"), WHITE, freshBall(), otherSide(), place());
    }

    private Piece paused() {
        Optional<String> away = new PromptWords(moment).forAReturn();
        return away.isPresent()
                ? line(away.get(), WHITE, text("it may be their network, or yours", 14, MUTED))
                : line("Paused", WHITE, when(moment.wishes().pauses(), hint(keys.label(Action.PAUSE), "play on")));
    }

    private Piece serve(Start.Serve serve) {
        return moment.court().isLocal(serve.server())
                ? line(
                        "Your serve",
                        GREEN,
                        hint(keys.label(Action.DRIVE), "serve"),
                        when(serve.boxIsChoice(), hint(keys.label(Action.OTHER_BOX), "other box")))
                : theirs(serve.server(), " to serve");
    }

    private Piece rally() {
        Optional<PlayerSnapshot> asker = moment.onCourt().stream()
                .filter(player -> player.wishes().appeal() != null)
                .findFirst();
        if (asker.isPresent()) {
            return moment.court().isLocal(asker.get().id())
                    ? line("Let, please", GOLD)
                    : theirs(asker.get().id(), " asks for a let");
        }
        List<Id> strikers = moment.strikers();
        if (strikers.stream().anyMatch(moment.court()::isLocal)) {
            return strikers.size() == 1 || moment.marker() != null
                    ? line(
                            "Your shot",
                            GREEN,
                            hint(keys.label(Action.DRIVE), "hold, and let go as the ball arrives"),
                            when(match.interference(), hint(keys.label(keys.askingForALet()), "ask for a let")),
                            coming())
                    : line("Your partner’s shot", WHITE, coming());
        }
        String partner = strikers.size() < 2 ? "" : " or " + moment.nameOf(strikers.get(1));
        return strikers.isEmpty() ? Piece.NOTHING : theirs(strikers.get(0), partner + " to play");
    }

    private Piece theirs(Id id, String what) {
        return moment.court()
                .player(id)
                .map(player -> pill(row(
                        16,
                        tall(row(8, dot(player.colour(), 11), bold(player.name() + what, 16, WHITE))),
                        coming(),
                        place())))
                .orElse(Piece.NOTHING);
    }

    /** A wish that the referee will grant only after the rally, or not at all. */
    private Piece coming() {
        if (!moment.isSeated() || !(moment.wishes().sitsOut() || moment.wishes().pauses())) {
            return Piece.NOTHING;
        }
        boolean againstBot = moment.onCourt().stream()
                .allMatch(player -> player.bot() || moment.court().isLocal(player.id()));
        String pause = !againstBot
                ? "no pause against a person"
                : new WaitingLine(moment.court()).hasAPerson()
                        ? "no pause while others wait"
                        : "pausing after this rally";
        return text(moment.wishes().sitsOut() ? "sitting out after this rally" : pause, 14, GOLD);
    }

    /** For a player who is not on court. */
    private Piece place() {
        if (moment.me().isEmpty() || moment.isSeated()) {
            return Piece.NOTHING;
        }
        Piece place = text(new PromptWords(moment).placeInLine(), 14, GOLD);
        return moment.wishes().sitsOut() ? row(10, place, hint(keys.label(Action.SIT_OUT), "join the line")) : place;
    }

    private Piece freshBall() {
        return when(moment.isSeated(), hint(keys.label(Action.FRESH_BALL), "fresh ball"));
    }

    private boolean hasPartners() {
        return match.format() == Setup.Format.DOUBLES;
    }
}
