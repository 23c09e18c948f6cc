package squash.view.hud;

import static squash.view.hud.draw.Piece.row;
import static squash.view.hud.draw.Style.CLEAR;
import static squash.view.hud.draw.Style.GLASS;
import static squash.view.hud.draw.Style.WHITE;
import static squash.view.hud.draw.Style.bold;

import java.awt.geom.Rectangle2D;
import squash.view.feed.Moment;
import squash.view.hud.draw.Card;
import squash.view.hud.draw.CardPlace;
import squash.view.hud.draw.HudPage;
import squash.view.hud.draw.HudPart;
import squash.view.hud.draw.Piece;
import squash.view.scene.draw.SceneView;
import squash.view.tv.Clip;
import squash.view.tv.Director;
import squash.view.tv.Inset;

/** What marks a replay: a badge on one that fills the screen, and an edge and a title round the inset. */
final class ReplayLabels implements HudPart {
    private static final int PINK = 0xFFE0246E;

    private final SceneView view;
    private final Director director;
    private final Card edge;
    private final Card title;

    ReplayLabels(SceneView view, Director director) {
        this.view = view;
        this.director = director;
        edge = new Card(view, -0.9f);
        title = new Card(view, -0.7f);
    }

    @Override
    public void update(Moment moment, double seconds) {
        Clip clip = director.inset().map(Clip.Showing::clip).orElse(null);
        if (clip == null) {
            edge.hide();
            title.hide();
            return;
        }
        Rectangle2D place = Inset.placeIn(view.camera());
        double scale = edge.scale();
        var block = Piece.block(place.getWidth() / scale + 6, place.getHeight() / scale + 6, 4, WHITE, CLEAR);
        edge.stand(block, place.getCenterX(), place.getMinY() - 3 * scale, 1);
        Piece badge = badge(clip.mark() != null ? "CLOSE CALL" : "REPLAY", clip.title(), 13);
        title.stand(badge, place.getCenterX(), place.getMinY() - 14 * scale, seconds);
    }

    /** The notices make room. */
    @Override
    public void draw(Moment moment, HudPage page) {
        director.full().ifPresent(showing -> {
            page.put(CardPlace.REPLAY, badge("REPLAY", showing.clip().title(), 20));
            page.move(CardPlace.NOTICES, 0.07);
        });
        director.inset().ifPresent(showing -> page.move(CardPlace.NOTICES, 0.36));
    }

    private static Piece badge(String kind, String words, float points) {
        Piece tag = bold(kind, points, WHITE).on(PINK, 5, 9, 4);
        return row(10, tag, bold(words, points, WHITE), Piece.gap(1, 1)).on(GLASS, 5, 0, 0);
    }
}
