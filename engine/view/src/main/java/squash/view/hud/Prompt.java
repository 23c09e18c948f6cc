package squash.view.hud;

import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.dot;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.key;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.row;
import static squash.view.hud.draw.Style.text;
import static squash.view.hud.draw.Style.when;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.sim.player.Wishes;
import squash.sim.rules.Board;
import squash.sim.rules.Round;
import squash.sim.rules.Start;
import squash.view.feed.Moment;
import squash.view.hud.cards.WaitingLine;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.settings.Action;

/** The one line that says whose turn it is, or what the court waits for, with the keys that would help. */
record Prompt(Moment moment, Bindings keys) {
    Piece piece() {
        if (moment.waiting() != null) {
            return Piece.NOTHING;
        }
        if (moment.court().balls().isEmpty()) {
            return line("Waiting for a ball", WHITE, text("“squash ball” brings one", 14, MUTED));
        }
        if (!moment.isMatch()) {
            return arcade();
        }
        return switch (moment.court().board().phase()) {
            case WAITING -> line(awaited(), WHITE, freshBall(), otherSide(), place());
            case KNOCK_UP -> knockUp();
            case PLAY -> moment.serve().map(this::serve).orElseGet(this::rally);
            case PAUSED -> paused();
            case OVER -> when(!isInATournament(), over());
        };
    }

    private Piece over() {
        if (new WaitingLine(moment.court()).first().isPresent()) {
            return line(moment.isDoubles() ? "The winners stay on" : "The winner stays on", WHITE, place());
        }
        return isSeated() && wishes().ready()
                ? line("The next match is coming", WHITE)
                : line("Match over", WHITE, when(isSeated(), hint(keys.label(Action.READY), "play again")), place());
    }

    private boolean isInATournament() {
        return moment.court().rules().setup().tournament();
    }

    private String awaited() {
        return moment.isDoubles()
                ? "Waiting for four players"
                : isSeated() ? "Waiting for an opponent" : "Waiting for two players";
    }

    private Piece otherSide() {
        String does = wishes().side() == 0 ? "change sides" : "stay (someone opposite must change too)";
        return when(moment.isDoubles() && isSeated(), hint(keys.label(Action.OTHER_BOX), does));
    }

    private Piece arcade() {
        if (moment.court().players().isEmpty()) {
            return line("Waiting for a player", WHITE);
        }
        Round round = moment.court().board().round();
        if (moment.hasRounds() && (round == null || moment.court().board().phase() == Board.Phase.WAITING)) {
            return beforeARound();
        } else if (round != null && moment.now().isAfter(round.endsAt())) {
            return line("The next round starts by itself", WHITE);
        } else if (round != null
                && moment.now().isBefore(round.startsAt(moment.court().rules().setup()))) {
            return when(
                    moment.me().isPresent(),
                    line("Aim at the lit targets", WHITE, text("with the mouse, or with left and right", 14, MUTED)));
        }
        if (moment.court().rallies().stream()
                .allMatch(rally -> rally.opening().at().isAfter(moment.now()))) {
            return line("Waiting for the next ball", WHITE);
        }
        return when(moment.marker() != null, line("Your ball", GREEN, hint(keys.label(Action.DRIVE), "hold to swing")));
    }

    /** The first person on the court starts it. Anyone else who is ready sets a limit to the wait. */
    private Piece beforeARound() {
        PlayerSnapshot first = moment.court().players().stream()
                .filter(player -> !player.bot() && !player.away())
                .findFirst()
                .orElse(null);
        if (first == null) {
            return line("Waiting for a player", WHITE);
        }
        long left = Math.round(moment.court().board().nextAt().secondsSince(moment.now()));
        Piece limit = when(left > 0, text("it starts in " + left + " s", 14, GOLD));
        String does = isMe(first.id()) ? "start the round" : "ready";
        return line(
                isMe(first.id()) ? "When everyone is here" : "Waiting for " + first.name() + " to start",
                WHITE,
                when(
                        moment.me().isPresent() && !wishes().ready(),
                        row(6, key(keys.label(Action.READY)), bold(does, 14, GOLD))),
                limit);
    }

    private Piece knockUp() {
        if (isSeated() && !wishes().ready()) {
            return line(
                    "Knock-up",
                    WHITE,
                    row(6, key(keys.label(Action.READY)), bold("start the match", 14, GOLD)),
                    freshBall(),
                    otherSide());
        }
        String slow = moment.onCourt().stream()
                .filter(player -> !player.bot() && !player.wishes().ready())
                .map(PlayerSnapshot::name)
                .collect(Collectors.joining(" and "));
        return line(
                slow.isEmpty() ? "Knock-up" : "Waiting for " + slow + " to be ready",
                WHITE,
                freshBall(),
                otherSide(),
                place());
    }

    private Piece paused() {
        Optional<PlayerSnapshot> away =
                moment.onCourt().stream().filter(PlayerSnapshot::away).findFirst();
        return away.isPresent()
                ? line(
                        "Waiting for " + away.get().name() + " to come back",
                        WHITE,
                        text("the seat is kept for a minute", 14, MUTED))
                : line("Paused", WHITE, when(wishes().pauses(), hint(keys.label(Action.PAUSE), "play on")));
    }

    private Piece serve(Start.Serve serve) {
        return isMe(serve.server())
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
            return isMe(asker.get().id())
                    ? line("Let, please", GOLD)
                    : theirs(asker.get().id(), " asks for a let");
        }
        List<Id> strikers = moment.strikers();
        if (strikers.stream().anyMatch(this::isMe)) {
            return strikers.size() == 1 || moment.marker() != null
                    ? line(
                            "Your shot",
                            GREEN,
                            hint(keys.label(Action.DRIVE), "hold to swing"),
                            when(moment.callsInterference(), hint(keys.label(keys.askingForALet()), "ask for a let")),
                            coming())
                    : line("Your partner’s shot", WHITE, coming());
        }
        String partner = strikers.size() < 2 ? "" : " or " + Banner.name(moment.court(), strikers.get(1));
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
        if (!isSeated() || !(wishes().sitsOut() || wishes().pauses())) {
            return Piece.NOTHING;
        }
        boolean againstBot = moment.onCourt().stream().allMatch(player -> player.bot() || isMe(player.id()));
        String pause = !againstBot
                ? "no pause against a person"
                : new WaitingLine(moment.court()).hasAPerson()
                        ? "no pause while others wait"
                        : "pausing after this rally";
        return text(wishes().sitsOut() ? "sitting out after this rally" : pause, 14, GOLD);
    }

    /** For a player who is not on court. */
    private Piece place() {
        if (moment.me().isEmpty() || isSeated()) {
            return Piece.NOTHING;
        }
        int ahead = moment.court().board().line().indexOf(moment.myId());
        return wishes().sitsOut()
                ? row(10, text("You are sitting out", 14, GOLD), hint(keys.label(Action.SIT_OUT), "join the line"))
                : text(ahead <= 0 ? "You are next" : "You are number " + (ahead + 1) + " in line", 14, GOLD);
    }

    private Piece freshBall() {
        return when(isSeated(), hint(keys.label(Action.FRESH_BALL), "fresh ball"));
    }

    private boolean isSeated() {
        return moment.me().flatMap(me -> moment.court().board().seatOf(me.id())).isPresent();
    }

    private boolean isMe(Id player) {
        return moment.court().isLocal(player);
    }

    private Wishes wishes() {
        return moment.me().map(PlayerSnapshot::wishes).orElse(Wishes.NONE);
    }

    private static Piece line(String words, int colour, Piece... hints) {
        return pill(row(
                16,
                Stream.concat(Stream.of(tall(bold(words, 16, colour))), Stream.of(hints))
                        .toArray(Piece[]::new)));
    }

    /** So that the line keeps its height whatever is in it. */
    private static Piece tall(Piece piece) {
        return row(0, new Piece.Gap(0, 22), piece);
    }
}
