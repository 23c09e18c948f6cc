package squash.view.hud.draw;

import java.util.List;
import squash.view.feed.QrCode;

/** A QR code on a card. */
public record QrPicture(QrCode code) implements Piece.Look {
    public Piece piece(double points) {
        return new Piece(points, points, this, List.of());
    }
}
