package squash.view.hud;

import static squash.view.hud.draw.Piece.column;
import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.GREEN;
import static squash.view.hud.draw.Style.MUTED;
import static squash.view.hud.draw.Style.RED;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.key;
import static squash.view.hud.draw.Style.nameplate;
import static squash.view.hud.draw.Style.pill;
import static squash.view.hud.draw.Style.running;
import static squash.view.hud.draw.Style.text;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.view.feed.Moment;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.Controller;
import squash.view.input.LocalControls;
import squash.view.settings.Action;

/**
 * Where several play at one screen, a panel for each along its foot, with their own prompt and keys. Someone who plays
 * alone has the ordinary prompt, and is told here only of their gamepad.
 */
record SeatPanels(Supplier<List<LocalControls.Seated>> people) implements HudPart {
    private static final double WIDEST = 270;
    private static final double GAP = 8;
    private static final double PADDING = 10;

    @Override
    public void draw(Moment moment, HudPage page) {
        List<LocalControls.Seated> seated = people.get();
        if (!moment.isShared()) {
            seated.stream()
                    .filter(one -> moment.me().isPresent())
                    .flatMap(one -> lack(one).stream())
                    .findFirst()
                    .ifPresent(words ->
                            page.put(CardPlace.WARNING, pill(row(10, words, text("or use the keys", 14, MUTED)))));
            return;
        }
        boolean playing = moment.board().phase() == Board.Phase.PLAY;
        boolean showsKeys = !playing && page.get(CardPlace.RESULT).isNothing() && !page.isCramped();
        double width = Math.min(WIDEST, (page.width() + GAP) / seated.size() - GAP) - 2 * PADDING;
        // They spread to the corners, where they hide least of the court.
        double gap = (page.width() - seated.size() * (width + 2 * PADDING)) / Math.max(1, seated.size() - 1);
        Piece panels = row(
                gap,
                seated.stream()
                        .flatMap(one -> moment.seenFrom(one.seat()).me().stream()
                                .map(me -> panel(me, one, moment.seenFrom(one.seat()), width, showsKeys)))
                        .toList());
        page.put(CardPlace.SEATS, panels);
        if (sayItAll(moment)) {
            page.put(CardPlace.PROMPT, Piece.NOTHING);
        }
        Stream.of(CardPlace.PROMPT, CardPlace.WARNING, CardPlace.KEYS, CardPlace.GAUGES)
                .forEach(place -> page.raise(place, panels.height() + GAP));
    }

    /** Whether the prompt to the room would only repeat the panels, or hide the rally. */
    private static boolean sayItAll(Moment moment) {
        Snapshot court = moment.court();
        boolean allAreHere = moment.onCourt().stream().allMatch(player -> player.bot() || court.isLocal(player.id()));
        return moment.served().isPresent()
                || moment.serve().filter(serve -> court.isLocal(serve.server())).isPresent()
                || (allAreHere && moment.board().phase() == Board.Phase.KNOCK_UP);
    }

    private Piece panel(PlayerSnapshot me, LocalControls.Seated one, Moment own, double width, boolean showsKeys) {
        Piece name = nameplate(me.name(), me.colour(), 14);
        Piece line = row(
                GAP,
                name,
                lack(one).orElseGet(() -> prompt(me, one.keys(), own)).left(width - name.width() - GAP, 24));
        Piece keys = keys(one.keys(), own);
        return column(
                        4,
                        line,
                        when(
                                showsKeys,
                                when(one.controller() != Controller.NONE, keys).left(width, keys.height())))
                .on(GLASS, 10, PADDING, 6);
    }

    private static Optional<Piece> lack(LocalControls.Seated one) {
        return switch (one.controller()) {
            case KEYBOARD, GAMEPAD -> Optional.empty();
            case UNPLUGGED -> Optional.of(bold("Plug the gamepad in", 14, RED));
            case NONE -> Optional.of(bold("Press a gamepad’s button", 14, GOLD));
        };
    }

    private Piece prompt(PlayerSnapshot me, Bindings keys, Moment own) {
        Board board = own.board();
        if (own.hasPlaces() && !own.isSeated()) {
            int ahead = board.line().indexOf(me.id());
            return me.wishes().sitsOut()
                    ? hint(keys.label(Action.SIT_OUT), "join the line")
                    : text(ahead <= 0 ? "Next on court" : "Number " + (ahead + 1) + " in line", 14, MUTED);
        } else if (board.phase() == Board.Phase.PAUSED) {
            boolean byTheKey = me.wishes().pauses()
                    && people.get().stream().noneMatch(one -> one.controller() == Controller.UNPLUGGED);
            return when(byTheKey, hint(keys.label(Action.PAUSE), "play on"));
        } else if (own.awaitsReadiness()) {
            return me.wishes().ready()
                    ? bold("Ready", 15, GREEN)
                    : row(6, key(keys.label(Action.READY)), bold("when ready", 14, GOLD));
        }
        if (own.marker() != null && me.preparing() != null) {
            return bold("Let go as it arrives", 14, GREEN);
        }
        Piece swing = key(keys.label(Action.DRIVE));
        return own.serve()
                .filter(serve -> serve.server().equals(me.id()))
                .map(serve -> row(GAP, bold("Serve", 15, GREEN), swing))
                .orElseGet(() -> when(
                        own.marker() != null, row(GAP, bold("Your shot", 15, GREEN), row(4, small("hold"), swing))));
    }

    private static Piece keys(Bindings keys, Moment own) {
        boolean partners = own.partnershipOf(own.myId()) != 0;
        return column(
                3,
                row(
                        GAP,
                        row(4, running(keys), small("run")),
                        entry(keys, Action.DRIVE, own.hasPlaces() ? "drive" : "swing")),
                when(
                        own.hasPlaces(),
                        row(
                                GAP,
                                entry(keys, Action.DROP, "drop"),
                                entry(keys, Action.LOB, "lob"),
                                entry(keys, Action.BOAST, "boast"))),
                when(
                        own.hasPlaces(),
                        row(
                                GAP,
                                entry(keys, Action.OTHER_BOX, partners ? "other side" : "other box"),
                                own.setup().interference()
                                        ? entry(keys, keys.askingForALet(), "let")
                                        : entry(keys, Action.FRESH_BALL, "fresh ball"))));
    }

    private static Piece entry(Bindings keys, Action action, String does) {
        return row(4, key(keys.label(action).replace("Pad ", "")), small(does));
    }

    private static Piece small(String words) {
        return text(words, 12, MUTED);
    }
}
