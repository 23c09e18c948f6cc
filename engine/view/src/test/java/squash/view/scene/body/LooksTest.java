package squash.view.scene.body;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import squash.sim.court.Colour;
import squash.sim.court.Look;
import squash.sim.court.Vec3;
import squash.view.scene.draw.Contrast;
import squash.view.scene.draw.SceneMath;

class LooksTest {
    @Test
    void aNameAlwaysGivesTheSamePerson() {
        Look look = Look.of("Nour");

        assertThat(look.words()).isEqualTo("slim,skin-6,curls,coffee,no-beard,no-headband,right-handed");
        assertThat(List.of(Appearance.skin(look), Appearance.hair(look))).containsExactly(0x8E5A3C, 0x2A1E19);
    }

    @Test
    void theFirstFourHouseBotsAreDifferentPeople() {
        assertThat(Stream.of(Colour.values()).limit(4).map(colour -> Look.of(colour.label() + " bot")))
                .doesNotHaveDuplicates();
    }

    @Test
    void anyTwoKitsDifferInMoreThanHue() {
        assertThat(Stream.of(Colour.values()).map(Kit::of).map(kit -> List.of(kit.pattern(), kit.shorts())))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void aPatternStandsOutFromItsShirt(Colour colour) {
        Kit kit = Kit.of(colour);
        assertThat(Contrast.of(kit.shirt(), kit.trim())).isGreaterThan(2.4);
    }

    @Test
    void noJointComesApartWhateverFramesItIsGiven() {
        var rig = new Rig();
        var random = new SplittableRandom(1);
        Supplier<Vec3> any = () -> new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        Stream.of(Bone.values()).forEach(bone -> rig.place(bone, BoneFrame.of(any.get(), any.get(), any.get())));
        rig.finish(1, false);
        for (Bone bone : Bone.values()) {
            if (bone.parent() != null) {
                Vector3f joint = SceneMath.jme(bone.atRest().origin());
                Matrix4f[] skinning = rig.skinning();
                assertThat(skinning[bone.index()]
                                .mult(joint)
                                .distance(skinning[bone.parent().index()].mult(joint)))
                        .as(bone.name())
                        .isLessThan(1e-4f);
            }
        }
    }
}
