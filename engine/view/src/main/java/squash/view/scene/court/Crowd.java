package squash.view.scene.court;

import com.jme3.material.Material;
import java.util.List;
import squash.assets.CrowdTexture;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.view.feed.Applause;
import squash.view.feed.Moment;
import squash.view.scene.draw.ImageTexture;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;

/** The mood of the spectators, which their material shows. */
final class Crowd {
    private static final double BEAT_SECONDS = 0.16;

    private static final double CLAPPING = 0.85;
    private static final double STANDING = 0.55;

    /** Every mood but rest. */
    static final List<Vec3> APPLAUDING = List.of(
            new Vec3(CLAPPING, 0, 0),
            new Vec3(CLAPPING, 0, 1),
            new Vec3(CLAPPING, STANDING, 0),
            new Vec3(CLAPPING, STANDING, 1));

    private final Material material;
    private Moment before;
    private Applause applause = Applause.POLITE;
    private CourtTime applaudedAt = CourtTime.NEVER;
    private Vec3 mood = Vec3.ZERO;

    Crowd(SceneView view) {
        before = view.moment();
        material = view.overlay("Crowd");
    }

    Material material() {
        return material;
    }

    /** The share who clap, the share who stand, and the beat. It has few values, so that each can be cached. */
    Vec3 mood() {
        return mood;
    }

    void follow(Moment moment) {
        if (material.getTextureParam("Picture") == null) {
            material.setTexture("Picture", ImageTexture.of(CrowdTexture.image()));
        }
        applaudedAt = moment.cut() ? CourtTime.NEVER : applaudedAt;
        Applause.of(moment, before).ifPresent(begun -> {
            applause = begun;
            applaudedAt = moment.now();
        });
        before = moment;
        double age = moment.now().secondsSince(applaudedAt);
        mood = age < 0 || age > 0.8 * applause.seconds() || moment.served().isPresent()
                ? Vec3.ZERO
                : new Vec3(
                        CLAPPING,
                        applause.compareTo(Applause.OVATION) >= 0 ? STANDING : 0,
                        (int) (age / BEAT_SECONDS) % 2);
        show(mood);
    }

    void show(Vec3 shown) {
        material.setVector3("Mood", SceneMath.jme(shown));
    }
}
