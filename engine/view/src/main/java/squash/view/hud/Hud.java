package squash.view.hud;

import static java.util.Objects.requireNonNull;
import static squash.view.hud.draw.Piece.when;
import static squash.view.hud.draw.Style.CLEAR;

import com.jme3.app.state.AbstractAppState;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import squash.sim.practice.Coaching;
import squash.sim.rules.Setup;
import squash.view.feed.Feed;
import squash.view.feed.Moment;
import squash.view.hud.coach.HabitHint;
import squash.view.hud.coach.RivalCard;
import squash.view.hud.coach.ShotTags;
import squash.view.hud.draw.Card;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.hud.game.AfterMatch;
import squash.view.hud.game.GameHud;
import squash.view.hud.game.PracticeCard;
import squash.view.input.Bindings;
import squash.view.input.FrameInput;
import squash.view.input.LocalControls;
import squash.view.scene.Players;
import squash.view.scene.draw.SceneView;
import squash.view.settings.Action;
import squash.view.tv.Director;

/** Takes the parts through each frame in their order, shows what they draw on cards, and keeps the menu over all. */
public final class Hud extends AbstractAppState {
    private static final Piece VEIL = Piece.block(60, 60, 0, 0xA00C101C, CLEAR);
    /** Often enough to seem instant, and less often than each frame. */
    private static final double DRAWING_SECONDS = 0.06;

    private final SceneView view;
    private final Bindings keys;
    private final LocalControls people;
    private final Director director;
    private final Supplier<Optional<Coaching>> coaching;
    private final Map<CardPlace, Card> cards = new EnumMap<>(CardPlace.class);
    private final Optional<SoloPause> solo;
    private final Notices notices;
    private final Menu menu;
    private final Card menuCard;
    private final Card veil;

    /** Those of every window, which come after the game's own. */
    private final List<HudPart> common = new ArrayList<>();

    private List<HudPart> game = GameHud.WAITING;
    /** What that was chosen for; null while there is no court. */
    private @Nullable Setup setup;

    private HudPage page = new HudPage(0, 0, false, false, false);
    private double sinceDrawn = DRAWING_SECONDS;

    /** {@code monitors} gives their names. */
    public Hud(
            SceneView view,
            Feed feed,
            Bindings keys,
            LocalControls people,
            Players players,
            Director director,
            Supplier<List<String>> monitors) {
        this.people = people;
        this.view = view;
        this.keys = keys;
        this.director = director;
        Stream.of(CardPlace.values()).forEach(place -> cards.put(place, new Card(view, 0)));
        Action.Use use = feed.replay().isPresent() ? Action.Use.REPLAY : Action.Use.PLAY;
        solo = feed.solo().map(SoloPause::new);
        coaching = () -> solo.flatMap(pause -> pause.court.coaching());
        notices = new Notices(view.settings(), feed::status);
        Optional<PlayerPages> pages = feed.seating()
                .map(seats -> new PlayerPages(seats, people, view.settings(), feed.tournament(), view::moment));
        Optional<InviteCard> invitation = feed.invitation().map(InviteCard::new);
        invitation.ifPresent(common::add);
        menu = new Menu(
                view.settings(),
                layout -> new KeyPage(view.settings(), keys, use, layout),
                solo,
                pages,
                invitation,
                monitors,
                view::moment,
                view.engine()::stop);
        menuCard = new Card(view, 2);
        veil = new Card(view, -0.5f);

        if (solo.isEmpty()) {
            common.add(new AfterMatch(feed::lastMatch, keys));
        }
        feed.tournament().ifPresent(cup -> common.addAll(List.of(new Podium(cup, keys), new EntrantsCard(cup, keys))));
        common.add(notices);
        common.add(new NameTags(view, players));

        common.add(new ReplayLabels(view, director));
        common.add(new KeyList(view.settings(), keys, use, coaching.get().isPresent()));
        common.add(new NetworkGraph(keys));
        common.add(new SeatPanels(people::seated));
        if (coaching.get().isEmpty()) {
            common.add(new HabitHint(seat -> people.at(seat).map(LocalControls.Seated::keys)));
        }
        solo.ifPresent(pause -> {
            Card result = requireNonNull(cards.get(CardPlace.RESULT));
            var window = new PracticeCard.Window(
                    result::pick, director::toggleReplay, () -> director.full().isPresent(), view.engine()::stop);
            common.addAll(List.of(pause, new PracticeCard(feed::lastMatch, pause.court, keys, window)));
            if (pause.court.ladder().isPresent()) {
                common.add(new RivalCard(pause.court, keys, result::pick));
            }
        });
        common.add(new ShotTags(view, players));
        feed.replay()
                .ifPresent(replay ->
                        common.add(new ReplayBar(replay, keys, requireNonNull(cards.get(CardPlace.TIMELINE)))));
    }

    public boolean menuIsOpen() {
        return menu.isOpen();
    }

    public boolean holdsTheCourt() {
        return menu.isOpen() || common.stream().anyMatch(HudPart::holdsTheCourt);
    }

    /** The user wants to close the window. */
    public void askToLeave() {
        menu.askToLeave();
    }

    /** A notice, which replaces any earlier one of the same topic. */
    public void tell(String topic, String words) {
        notices.post(topic, words);
    }

    /** Takes what is meant for the HUD, and gives back what is left for the players. */
    public FrameInput input(FrameInput input) {
        boolean wasOpen = menu.isOpen();
        menu.work(input, wasOpen ? menuCard.pick(input.pointer()) : Optional.empty());
        solo.ifPresent(pause -> pause.hold(menu.isOpen() || people.awaitsAPad()));
        if (wasOpen || menu.isOpen()) {
            return FrameInput.NONE;
        }
        boolean wasHeld = holdsTheCourt();
        game.forEach(part -> part.input(input));
        common.forEach(part -> part.input(input));
        return wasHeld ? FrameInput.NONE : input;
    }

    @Override
    public void update(float seconds) {
        Moment moment = view.moment();
        Setup played = moment.waiting() == null ? moment.setup() : null;
        if (!Objects.equals(played, setup)) {
            setup = played;
            game = played == null
                    ? GameHud.WAITING
                    : coaching.get().isPresent() ? GameHud.coached(coaching, keys) : GameHud.of(played, keys);
        }
        forEachPart(moment, (part, seen) -> part.update(seen, seconds));
        sinceDrawn += seconds;
        if (sinceDrawn >= DRAWING_SECONDS || moment.cut()) {
            sinceDrawn = 0;
            double scale = veil.scale();
            page = new HudPage(
                    view.camera().getWidth() / scale,
                    view.camera().getHeight() / scale,
                    menu.isOpen(),
                    director.full().isPresent(),
                    director.directs() && moment.hasPlaces());
            forEachPart(moment, (part, seen) -> part.draw(seen, page));
        }
        cards.forEach((place, card) -> card.dock(page.get(place), place.across, page.down(place), seconds));
        menuCard.dock(menu.piece(page.room()), 0.5, 0.45, seconds);
        veil.cover(when(menu.isOpen(), VEIL), seconds);
    }

    /** The game's own parts speak to the room. */
    private void forEachPart(Moment moment, BiConsumer<HudPart, Moment> step) {
        Moment told = moment.forTheRoom();
        game.forEach(part -> step.accept(part, told));
        common.forEach(part -> step.accept(part, moment));
    }
}
