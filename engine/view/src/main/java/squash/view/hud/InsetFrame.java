package squash.view.hud;

import static squash.view.hud.draw.Style.CLEAR;
import static squash.view.hud.draw.Style.WHITE;

import java.awt.geom.Rectangle2D;
import java.util.Optional;
import squash.view.hud.draw.Card;
import squash.view.hud.draw.Piece;
import squash.view.scene.draw.SceneView;
import squash.view.tv.Television;

/** The edge round a replay's inset, and its title on the lower edge. */
final class InsetFrame {
    private final Card edge;
    private final Card title;

    InsetFrame(SceneView view) {
        edge = new Card(view, -0.9f);
        title = new Card(view, -0.7f);
    }

    void show(Optional<Television> television, double seconds) {
        var label = television.flatMap(Television::insetLabel).orElse(null);
        if (label == null) {
            edge.hide();
            title.hide();
            return;
        }
        Rectangle2D place = label.place();
        double scale = edge.scale();
        var block = new Piece.Block(place.getWidth() / scale + 6, place.getHeight() / scale + 6, 4, WHITE, CLEAR);
        edge.stand(block, place.getCenterX(), place.getMinY() - 3 * scale, 1);
        Piece badge = Caption.badge(label.closeUp() ? "CLOSE CALL" : "REPLAY", label.title(), 13);
        title.stand(badge, place.getCenterX(), place.getMinY() - 14 * scale, seconds);
    }
}
