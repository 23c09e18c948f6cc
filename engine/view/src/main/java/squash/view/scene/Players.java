package squash.view.scene;

import com.jme3.app.state.AbstractAppState;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import squash.sim.court.Id;
import squash.sim.court.Vec3;
import squash.sim.game.PlayerSnapshot;
import squash.view.feed.Footfall;
import squash.view.feed.Moment;
import squash.view.scene.body.Detail;
import squash.view.scene.body.Kit;
import squash.view.scene.draw.SceneView;

/** An athlete for each player on court. */
public final class Players extends AbstractAppState {

    /** With more than this many on court, each gets fewer triangles. */
    private static final int FEW = 4;

    /** In a window no taller than this, the main camera cannot show the finest bodies' detail. */
    private static final int SMALL_WINDOW_PIXELS = 800;

    /** From a joint to the skin, at the most. */
    private static final double FLESH_METRES = 0.15;

    private final SceneView view;
    private final Balls balls;
    private final Sweat sweat;
    private final Map<Id, AthleteModel> athletes = new HashMap<>();
    private final List<Footfall> footfalls = new ArrayList<>();

    public Players(SceneView view, Balls balls) {
        this.view = view;
        this.balls = balls;
        sweat = new Sweat(view);
    }

    @Override
    public void update(float seconds) {
        Moment moment = view.moment();
        var gone = new HashMap<>(athletes);
        athletes.clear();
        footfalls.clear();
        List<PlayerSnapshot> onCourt = moment.onCourt();
        List<Vec3> inFlight = balls.positions();
        Detail detail = detail(onCourt.size());
        for (PlayerSnapshot player : onCourt) {
            Kit kit = Kit.of(player.colour(), moment.partnershipOf(player.id()));
            AthleteModel known = gone.get(player.id());
            AthleteModel athlete =
                    known != null && known.shows(player, kit) ? known : new AthleteModel(view, player, kit);
            gone.remove(player.id(), athlete);
            athletes.put(player.id(), athlete);
            footfalls.addAll(athlete.move(player, moment));
            boolean within = isWithin(player.id());
            boolean inTheWay = moment.court().isLocal(player.id())
                    && moment.serve().isEmpty()
                    && inFlight.stream().anyMatch(athlete::hides);
            boolean crowds = view.firstPerson().isPresent() && athlete.crowdsTheEye();
            athlete.draw(detail, within, player.away() || (!within && (inTheWay || crowds)), seconds);
        }
        gone.values().forEach(AthleteModel::remove);
        sweat.draw(athletes.entrySet().stream()
                .filter(each -> !isWithin(each.getKey()))
                .map(Map.Entry::getValue)
                .toList());
    }

    private Detail detail(int count) {
        if (count > FEW) {
            return view.isFine() ? Detail.NORMAL : Detail.COARSE;
        }
        boolean large = view.shot().isPresent() || view.camera().getHeight() > SMALL_WINDOW_PIXELS;
        return (view.isFine() && large) || view.isClose() ? Detail.FINE : Detail.NORMAL;
    }

    /** The part of the screen that this player and their racket take up, in pixels from its bottom left corner. */
    public Optional<Rectangle2D> boxOf(Id player) {
        return Optional.ofNullable(athletes.get(player))
                .filter(athlete -> !isWithin(player))
                .flatMap(athlete -> view.box(athlete.extremes(), FLESH_METRES));
    }

    /** The same for each ball, with some room round it. */
    public List<Rectangle2D> ballBoxes() {
        return balls.positions().stream()
                .flatMap(ball -> view.box(List.of(ball), 2.5 * balls.radius()).stream())
                .toList();
    }

    /** For each athlete and ball, pixels that hold all of it. They are unknown if a part is behind the camera. */
    List<Optional<Rectangle2D>> solidBounds() {
        return Stream.concat(
                        athletes.values().stream().map(athlete -> view.box(athlete.extremes(), athlete.overhang())),
                        balls.positions().stream().map(ball -> view.box(List.of(ball), 2 * balls.radius())))
                .toList();
    }

    /** Those of this frame. */
    public List<Footfall> footfalls() {
        return footfalls;
    }

    private boolean isWithin(Id player) {
        return view.firstPerson()
                .filter(firstPerson -> firstPerson.id().equals(player))
                .isPresent();
    }

    Collection<AthleteModel> athletes() {
        return athletes.values();
    }
}
