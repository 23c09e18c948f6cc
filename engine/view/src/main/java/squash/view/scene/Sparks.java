package squash.view.scene;

import com.jme3.math.ColorRGBA;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SplittableRandom;
import squash.assets.Textures;
import squash.sim.court.Court;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.view.feed.Contact;
import squash.view.feed.Moment;
import squash.view.scene.draw.Colours;
import squash.view.scene.draw.ImageTexture;
import squash.view.scene.draw.LayeredGeometry.Layer;
import squash.view.scene.draw.QuadBatch;
import squash.view.scene.draw.SceneMath;
import squash.view.scene.draw.SceneView;

/**
 * What flies from a contact: a flash and sparks from a perfect strike, a nick or two balls, and dust and chips from
 * rock.
 */
final class Sparks {
    private static final int MAX_BURSTS = 24;
    private static final int SPARKS = 16;
    private static final int CHIPS = 7;
    private static final double FLYING_SECONDS = 0.5;
    private static final double FLASH_SECONDS = 0.28;
    private static final double SCUFF_SECONDS = 2.5;
    /** A ball that meets rock more slowly, in m/s, leaves it unmarked. */
    private static final double GENTLE_SPEED = 2;

    private static final ColorRGBA SPARK = Colours.ink(0xFFD040);
    private static final ColorRGBA DUST = Colours.ink(0xF2E6D2);

    private final SceneView view;
    private final Deque<Contact> bursts = new ArrayDeque<>();
    private final QuadBatch quads;

    Sparks(SceneView view) {
        this.view = view;
        quads = view.quads(Layer.GLASS, MAX_BURSTS * (SPARKS + 2), view.paint(ImageTexture.of(Textures.blot())));
    }

    /** {@code radius} is a ball's, as drawn. */
    void draw(Moment moment, double radius) {
        bursts.removeIf(burst -> moment.cut() || moment.now().secondsSince(burst.at()) > SCUFF_SECONDS);
        for (Contact contact : moment.contacts()) {

            if (contact.kind() != Contact.Kind.PLAIN || (contact.isOn(Side.ROCK) && contact.speed() > GENTLE_SPEED)) {
                bursts.add(contact);
            }
        }
        while (bursts.size() > MAX_BURSTS) {
            bursts.remove();
        }
        for (Contact burst : bursts) {
            double age = moment.now().secondsSince(burst.at());
            Surface rock = burst.surface();
            if (rock != null && burst.isOn(Side.ROCK)) {
                Vec3 touched = burst.point().plus(rock.normal(), -moment.shape().ballRadius());
                quads.sprite(
                        touched, rock.normal(), 1.4 * radius, DUST.mult((float) (0.6 * (1 - age / SCUFF_SECONDS))));
                chips(burst, touched, rock.normal(), radius, age);
            } else if (burst.kind() == Contact.Kind.PERFECT && age < FLASH_SECONDS) {
                sparks(burst, radius, age / FLASH_SECONDS);
            } else if (burst.kind() != Contact.Kind.PERFECT && age < FLYING_SECONDS) {
                sparks(burst, burst.kind() == Contact.Kind.NICK ? 2 * radius : radius, age / FLYING_SECONDS);
            }
        }
    }

    private void sparks(Contact meeting, double radius, double share) {
        var random = new SplittableRandom(meeting.at().micros());
        Vec3 point = meeting.point();
        Vec3 toEye = view.eye().minus(point).unit();
        float left = (float) (1 - share);
        quads.sprite(point, toEye, radius * (3 + 4 * share), SPARK.mult(0.7f * left * left));
        quads.sprite(point, toEye, radius * 2.2 * left, ColorRGBA.White.mult(left * left));
        double reach = radius * (5 + Math.min(6, meeting.speed() / 2));
        for (int spark = 0; spark < SPARKS; spark++) {
            Vec3 way = scatter(random).unit().times(reach * random.nextDouble(0.6, 1));
            Vec3 tail = point.plus(way, share);
            Vec3 head = point.plus(way, 0.25 + Math.sqrt(share));
            Vec3 side = SceneMath.cross(way, toEye).unit().times(0.4 * radius * Math.sqrt(left));
            ColorRGBA colour = spark % 2 == 0 ? SPARK : ColorRGBA.White;
            quads.picture(tail.minus(side), head.minus(tail), side.times(2), toEye, colour);
        }
    }

    private void chips(Contact impact, Vec3 point, Vec3 normal, double radius, double age) {
        float left = (float) (1 - age / FLYING_SECONDS);
        if (left > 0) {
            var random = new SplittableRandom(impact.at().micros());
            Vec3 toEye = view.eye().minus(point);
            quads.sprite(point.plus(normal, 0.5 * age), toEye, radius * (3.6 - 2.2 * left), DUST.mult(0.45f * left));
            for (int chip = 0; chip < CHIPS; chip++) {
                Vec3 velocity = normal.plus(scatter(random)).times(Math.min(2.2, 0.8 + impact.speed() / 8));
                Vec3 place = point.plus(velocity, age).plus(Vec3.UP, -Court.GRAVITY * age * age / 2);
                quads.sprite(place, toEye, 0.4 * radius, DUST.mult(Math.min(1, 2 * left)));
            }
        }
    }

    private static Vec3 scatter(SplittableRandom random) {
        return new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
    }
}
