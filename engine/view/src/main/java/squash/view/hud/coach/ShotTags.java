package squash.view.hud.coach;

import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.game.LocalPlayer;
import squash.view.feed.Moment;
import squash.view.hud.draw.Card;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.scene.Players;
import squash.view.scene.draw.SceneView;

/**
 * The word for each local player's shot. It stands beside them, where their eyes are, on the side away from the play.
 */
public final class ShotTags implements HudPart {
    private final SceneView view;
    private final Players players;
    private final Map<Integer, Tag> tags = new HashMap<>();
    private boolean wanted;

    private final class Tag {
        final Card card = new Card(view, -0.9f);
        CourtTime placedFor = CourtTime.NEVER;
        double x;
        double y;
    }

    public ShotTags(SceneView view, Players players) {
        this.view = view;
        this.players = players;
    }

    @Override
    public void draw(Moment moment, HudPage page) {
        wanted = page.showsNames() && page.get(CardPlace.RESULT).isNothing();
    }

    @Override
    public void update(Moment moment, double seconds) {
        var idle = new HashMap<>(tags);
        for (LocalPlayer local : wanted ? moment.court().locals() : List.<LocalPlayer>of()) {
            PlayedShot.of(local, moment).ifPresent(shot -> shot.wordAt(moment).ifPresent(word -> {
                Tag tag = tags.computeIfAbsent(local.seat(), seat -> new Tag());
                idle.remove(local.seat());
                Piece piece = word.piece();
                tag.card.prepare(piece);
                if (!tag.placedFor.equals(shot.feel().at())) {
                    tag.placedFor = shot.feel().at();
                    place(tag, local.id());
                }
                tag.card.stand(piece, tag.x, tag.y, seconds);
            }));
        }
        idle.values().forEach(tag -> tag.card.stand(Piece.NOTHING, tag.x, tag.y, seconds));
    }

    /** It stays where the shot was played. Through their own eyes a player has no place, and it goes above the ball. */
    private void place(Tag tag, Id player) {
        double width = view.camera().getWidth();
        double height = view.camera().getHeight();
        double half = tag.card.width() / 2;
        Rectangle2D box = players.boxOf(player).orElse(null);
        double x = box == null ? width / 2 : box.getCenterX() < width / 2 ? box.getMinX() - half : box.getMaxX() + half;
        tag.x = Math.max(half, Math.min(width - half, x));
        tag.y = box == null
                ? 0.8 * height
                : Math.max(0.15 * height, Math.min(0.8 * height, box.getMaxY() - tag.card.height() / 2));
    }
}
