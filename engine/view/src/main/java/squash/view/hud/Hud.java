package squash.view.hud;

import static squash.view.hud.draw.Style.CLEAR;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.column;
import static squash.view.hud.draw.Style.hint;
import static squash.view.hud.draw.Style.paragraph;
import static squash.view.hud.draw.Style.when;

import com.jme3.app.state.AbstractAppState;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import squash.sim.game.IdleServes;
import squash.sim.match.MatchStats;
import squash.sim.rules.Board;
import squash.view.feed.Moment;
import squash.view.feed.ReplayControls;
import squash.view.feed.SoloControls;
import squash.view.hud.cards.AfterMatch;
import squash.view.hud.cards.Coach;
import squash.view.hud.cards.Menu;
import squash.view.hud.cards.RoundBanner;
import squash.view.hud.cards.SeatWarning;
import squash.view.hud.cards.ShotWord;
import squash.view.hud.cards.SoloCourt;
import squash.view.hud.cards.WalkoverCard;
import squash.view.hud.draw.Card;
import squash.view.hud.draw.Piece;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.scene.Players;
import squash.view.scene.draw.SceneView;
import squash.view.settings.Action;
import squash.view.settings.Key;
import squash.view.settings.Setting;
import squash.view.settings.Settings;
import squash.view.tv.Television;

/** Puts each card in its place, and works the keys that belong to the window and not to the game. */
public final class Hud extends AbstractAppState {

    private static final Piece VEIL = new Piece.Block(60, 60, 0, 0xA00C101C, CLEAR);

    /** Often enough to seem instant, and less often than each frame. */
    private static final double WORDING_SECONDS = 0.06;

    /** A longer table of scores is dear to paint, and changes all the time. */
    private static final int SHORT_TABLE_SEATS = 8;

    private static final double LONG_TABLE_SECONDS = 0.5;

    private final SceneView view;
    private final Settings settings;
    private final Bindings bindings;
    private final Optional<ReplayControls> replay;
    private final Map<CardPlace, Card> cards = new EnumMap<>(CardPlace.class);
    private final Map<CardPlace, Piece> words = new EnumMap<>(CardPlace.class);
    private final RoundBanner rounds = new RoundBanner();
    private final Banner banner = new Banner();
    private final Caption caption = new Caption();
    private final ShotWord shotWord = new ShotWord();
    private final IdleServes idleServes = new IdleServes();
    private final WalkoverCard walkover = new WalkoverCard();
    private final KeyListVisibility keysCard;
    private final Optional<Television> television;
    private final InsetFrame insetFrame;
    private final Notices notices = new Notices();
    private final NetworkGraph networkGraph = new NetworkGraph();
    private final NameTags names;
    private final Menu menu;
    private final Optional<SoloCourt> solo;
    private final Card veil;
    private boolean showsGauges;
    private AfterMatch afterMatch;
    private double sinceWorded = WORDING_SECONDS;
    private double sinceScored = LONG_TABLE_SECONDS;

    public Hud(
            SceneView view,
            Players players,
            Bindings bindings,
            Optional<ReplayControls> replay,
            Optional<Television> television,
            Optional<SoloControls> alone) {
        this.view = view;
        this.television = television;
        insetFrame = new InsetFrame(view);
        this.bindings = bindings;
        this.replay = replay;
        settings = view.settings();
        afterMatch = new AfterMatch(Optional::empty, bindings);
        names = new NameTags(view, players);
        solo = alone.map(SoloCourt::new);
        Action.Use use = replay.isPresent() ? Action.Use.REPLAY : Action.Use.PLAY;
        menu = new Menu(settings, bindings, use, solo.map(SoloControls.class::cast), view.engine()::stop);
        veil = new Card(view, -0.5f);
        keysCard = new KeyListVisibility(settings, coach().isPresent());
    }

    public void showCardsOf(Supplier<Optional<MatchStats>> lastMatch) {
        afterMatch = new AfterMatch(lastMatch, bindings);
    }

    public boolean menuIsOpen() {
        return menu.isOpen();
    }

    /** The user wants to close the window. */
    public void askToLeave() {
        menu.askToLeave();
    }

    /** Keeps these words above the notices, until it is given others. */
    public void pin(String words) {
        boolean saidInTheMiddle = words.equals(view.moment().waiting()) && afterMatch.whole() instanceof Piece.Gap;
        notices.pin(saidInTheMiddle ? "" : words);
    }

    public void tell(String topic, String words) {
        notices.post(topic, words);
    }

    /** Takes what is meant for the HUD, and gives back what is left for the game. */
    public FrameInput work(FrameInput touch) {
        boolean wasOpen = menu.isOpen();
        menu.work(touch, wasOpen ? at(CardPlace.MENU).pick(touch.pointer()) : Optional.empty());
        solo.ifPresent(court -> court.hold(menu.isOpen()));
        if (wasOpen || menu.isOpen()) {
            return FrameInput.NONE;
        }
        afterMatch.work(touch);
        if (bindings.pressed(Action.CAMERA, touch)) {
            for (int left = bindings.times(Action.CAMERA, touch); left > 0; left--) {
                television.ifPresentOrElse(Television::nextCamera, () -> settings.cycle(Setting.CAMERA, 1));
            }
            String camera = isDirected() ? "director" : Menu.words(settings.get(Setting.CAMERA));
            notices.post("camera", "Camera: " + camera.toLowerCase(Locale.ROOT));
        }
        if (bindings.pressed(Action.INSTANT_REPLAY, touch) && coach().isEmpty()) {
            television.ifPresent(Television::toggleReplay);
        }
        if (bindings.pressed(Action.READY, touch)) {
            walkover.dismiss();
        }
        if (bindings.pressed(Action.MUTE, touch)) {
            settings.toggle(Setting.MUTE);
        }
        if (bindings.pressed(Action.FULL_SCREEN, touch)) {
            settings.toggle(Setting.FULL_SCREEN);
        }
        if (bindings.pressed(Action.HELP, touch)) {
            keysCard.toggle(veil.isCramped());
        }
        showsGauges ^= bindings.pressed(Action.NETWORK, touch);
        if (replay.isPresent()
                && touch.held().contains(Key.CLICK)
                && (touch.pointer().moved() || touch.pressed().contains(Key.CLICK))) {
            at(CardPlace.TIMELINE).pick(touch.pointer()).ifPresent(pick -> replay.get()
                    .seek(pick.across() * replay.get().lengthSeconds()));
        }
        return touch;
    }

    @Override
    public void update(float seconds) {
        Moment moment = view.moment();
        solo.ifPresent(court -> court.count(seconds));
        idleServes.see(moment.court());
        walkover.follow(moment);
        notices.follow(moment, seconds);
        networkGraph.follow(moment.court().link(), seconds);
        keysCard.follow(moment, seconds);
        names.show(moment, fullScreenReplay().isEmpty() && !isDirectedMatch(moment), seconds);
        insetFrame.show(television, seconds);
        afterMatch.follow(moment, seconds);
        sinceWorded += seconds;
        sinceScored += seconds;
        if (sinceWorded >= WORDING_SECONDS || moment.cut()) {
            sinceWorded = 0;
            word(moment);
            wordTheResult(moment);
        }
        words.put(CardPlace.MENU, menu.piece(veil.roomDown()));
        words.forEach((place, piece) -> at(place).dock(piece, place.across, down(place, moment), seconds));
        veil.cover(when(menu.isOpen(), VEIL), seconds);
    }

    private void word(Moment moment) {
        menu.follow(moment);
        var keys = new KeyList(bindings);
        Optional<Coach> coach = coach();
        Piece call = moment.waiting() == null
                ? coach.map(Coach::call).orElseGet(() -> banner.of(moment))
                : waiting(moment.waiting());
        Piece help = keysCard.isUp(veil.isCramped()) && moment.waiting() == null
                ? keys.of(moment, replay.isPresent(), veil.roomDown())
                : keys.reminder();
        if (moment.court().board().seats().size() <= SHORT_TABLE_SEATS || sinceScored >= LONG_TABLE_SECONDS) {
            sinceScored = 0;
            boolean brief = veil.isCramped()
                    && moment.isMatch()
                    && moment.court().board().phase() == Board.Phase.PLAY;
            words.put(CardPlace.SCORE, coach.map(Coach::score).orElseGet(() -> Scoreboard.of(moment, brief)));
        }
        words.put(CardPlace.NOTICES, notices.piece(moment.court().link(), settings.get(Setting.MUTE)));
        boolean televised = isDirectedMatch(moment);
        Piece strip = when(televised && !walkover.isUp(), caption.of(moment));
        boolean plain = !menu.isOpen() && fullScreenReplay().isEmpty();
        boolean prompts =
                !televised || (moment.court().board().phase() != Board.Phase.PLAY && strip.equals(Piece.NOTHING));
        words.put(
                CardPlace.BANNER,
                when(plain, walkover.isUp() ? walkover.piece(bindings.label(Action.READY)) : when(!televised, call)));
        words.put(CardPlace.WARNING, when(plain && coach.isEmpty(), new SeatWarning(moment, idleServes).piece()));
        words.put(CardPlace.CAPTION, when(!menu.isOpen(), strip));
        words.put(
                CardPlace.REPLAY,
                fullScreenReplay()
                        .map(title -> Caption.badge("REPLAY", title, 20))
                        .orElse(Piece.NOTHING));
        Piece prompt = coach.map(Coach::prompt).orElseGet(new Prompt(moment, bindings)::piece);
        words.put(CardPlace.PROMPT, when(plain && prompts, prompt));
        solo.ifPresent(court -> {
            words.put(CardPlace.SHOT_WORD, when(plain, shotWord.of(moment)));
            words.put(CardPlace.COUNT, when(plain, court.countPiece()));
        });
        words.put(
                CardPlace.TIMELINE,
                when(!menu.isOpen(), replay.map(Timeline::of).orElse(Piece.NOTHING)));
        words.put(CardPlace.KEYS, when(!menu.isOpen(), help));
        words.put(CardPlace.GAUGES, showsGauges ? networkGraph.piece() : Piece.NOTHING);
    }

    /** A match's card takes the place of what else would be said of its result. */
    private void wordTheResult(Moment moment) {
        boolean plain = !menu.isOpen() && fullScreenReplay().isEmpty();
        Piece result = when(plain, afterMatch.whole());
        words.put(CardPlace.RESULT, result);
        words.put(CardPlace.LAST_RESULT, when(plain, afterMatch.brief()));
        words.put(CardPlace.ROUND, when(plain, rounds.call(moment)));
        words.put(CardPlace.CLOCK, rounds.clock(moment));
        if (!(result instanceof Piece.Gap)) {
            words.put(CardPlace.BANNER, Piece.NOTHING);
            words.put(CardPlace.CAPTION, Piece.NOTHING);
        }
    }

    private double down(CardPlace place, Moment moment) {
        if (place == CardPlace.BANNER && moment.waiting() != null) {
            return CardPlace.MENU.down;
        }
        if (veil.isCramped() && place.downIfCramped >= 0) {
            return place.downIfCramped;
        }
        if (place == CardPlace.WARNING && (replay.isPresent() || isDirectedMatch(moment))) {
            return place.downIfCramped;
        }
        if (place == CardPlace.NOTICES) {
            return television.flatMap(Television::insetLabel).isPresent()
                    ? 0.36
                    : fullScreenReplay().isPresent() ? 0.07 : 0;
        }
        return (place == CardPlace.PROMPT || place == CardPlace.CAPTION) && replay.isPresent() ? 0.935 : place.down;
    }

    private Optional<Coach> coach() {
        return solo.flatMap(SoloControls::coaching).map(coaching -> new Coach(coaching, bindings));
    }

    private boolean isDirected() {
        return television.filter(Television::directs).isPresent();
    }

    private boolean isDirectedMatch(Moment moment) {
        return isDirected() && moment.isMatch() && moment.waiting() == null;
    }

    private Optional<String> fullScreenReplay() {
        return television.flatMap(Television::fullScreenTitle);
    }

    private static Piece waiting(String why) {
        return new Piece.Panel(
                GLASS,
                16,
                44,
                28,
                column(
                        12,
                        Piece.MIDDLE,
                        bold("LAN Squash", 40, WHITE),
                        new Piece.Block(56, 4, 2, 0xFFD7263D, CLEAR),
                        paragraph(why, 17, WHITE),
                        hint("Esc", "menu")));
    }

    private Card at(CardPlace place) {
        return cards.computeIfAbsent(place, fresh -> new Card(view, place == CardPlace.MENU ? 2 : 0));
    }
}
