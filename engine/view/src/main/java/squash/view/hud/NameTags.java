package squash.view.hud;

import static squash.view.hud.draw.Style.GOLD;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;
import static squash.view.hud.draw.Style.nameplate;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;
import squash.sim.game.PlayerSnapshot;
import squash.view.feed.Moment;
import squash.view.hud.draw.Card;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.scene.Players;
import squash.view.scene.draw.SceneView;

/** A name by each player. One that would cover a name, a player or a ball goes at once, and comes back elsewhere. */
final class NameTags implements HudPart {
    /** So that a name does not hop about in a scrum. */
    private static final double REST_SECONDS = 0.4;

    private static final List<TagPlacer.Spot> ANYWHERE = List.of(TagPlacer.Spot.values());

    private final SceneView view;
    private final Players players;
    private final Map<Id, Tag> tags = new HashMap<>();

    private boolean wanted;

    private final class Tag {
        final Card card = new Card(view, -1);
        TagPlacer.@Nullable Placed placed;
        double hiddenSeconds = REST_SECONDS;
    }

    NameTags(SceneView view, Players players) {
        this.view = view;
        this.players = players;
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        wanted = page.showsNames();
    }

    /** During a match rally only the names of those at this screen stay, and several are in their colours. */
    @Override
    public void update(Moment moment, double seconds) {

        var boxes = new HashMap<Id, Rectangle2D>();
        // The user's own name is placed first, and so is never crowded out by another.
        List<PlayerSnapshot> named = moment.onCourt().stream()
                .sorted(Comparator.comparing(player -> !moment.court().isLocal(player.id())))
                .toList();
        named.forEach(player -> players.boxOf(player.id()).ifPresent(box -> boxes.put(player.id(), box)));
        var occupied = new ArrayList<>(boxes.values());
        occupied.addAll(players.ballBoxes());
        var placer = new TagPlacer(
                new Rectangle2D.Double(
                        0, 0, view.camera().getWidth(), view.camera().getHeight()),
                occupied);
        boolean rally = moment.served().isPresent();
        for (PlayerSnapshot player : named) {
            Rectangle2D box = boxes.get(player.id());
            if (box != null) {
                boolean mine = moment.court().isLocal(player.id());
                boolean guest =
                        view.guests().stream().anyMatch(local -> local.id().equals(player.id()));
                Tag tag = tags.computeIfAbsent(player.id(), id -> new Tag());
                Piece name = guest || (mine && moment.isShared())
                        ? nameplate(player.name(), player.colour(), 13)
                        : bold(player.name(), 12, mine ? GOLD : WHITE).on(0xD01A2136, 9, 8, 2);
                place(tag, name, box, placer, wanted && (mine || guest || !rally), seconds);
            }
        }
        tags.entrySet().removeIf(entry -> {
            if (!boxes.containsKey(entry.getKey())) {
                entry.getValue().card.remove();
            }
            return !boxes.containsKey(entry.getKey());
        });
    }

    private static void place(
            Tag tag, Piece name, Rectangle2D player, TagPlacer placer, boolean wanted, double seconds) {
        tag.card.prepare(name);
        List<TagPlacer.Spot> spots = tag.placed != null
                ? List.of(TagPlacer.Spot.ABOVE, tag.placed.spot())
                : tag.hiddenSeconds < REST_SECONDS ? List.of() : ANYWHERE;
        TagPlacer.Placed placed = wanted
                ? placer.place(player, tag.card.width(), tag.card.height(), spots)
                        .orElse(null)
                : null;
        tag.placed = placed;
        tag.hiddenSeconds = placed == null ? tag.hiddenSeconds + seconds : 0;
        if (placed == null) {
            tag.card.hide();
        } else {
            tag.card.stand(name, placed.box().getCenterX(), placed.box().getMinY(), seconds);
        }
    }
}
