package squash.view.hud.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.player.Aim;
import squash.sim.shots.ShotFeel;
import squash.view.feed.Contact;
import squash.view.feed.Moment;
import squash.view.hud.WindowlessHud;
import squash.view.hud.draw.CardPlace;
import squash.view.input.Hands;
import squash.view.settings.Key;

/** What Ann is told of her shots. */
final class ShotWordTest {
    private static final double NEVER = 9;

    private final Hands ann = new Hands(Key.Device.KEYBOARD);
    private final List<ShotWord> words = new ArrayList<>();
    private final List<Contact> perfects = new ArrayList<>();

    ShotWordTest() {
        ann.onFrame(moment -> {
            wordAt(moment).filter(word -> !words.contains(word)).ifPresent(words::add);
            moment.contacts().stream()
                    .filter(contact -> contact.kind() == Contact.Kind.PERFECT)
                    .forEach(perfects::add);
        });
    }

    @ParameterizedTest
    @CsvSource({"0, Perfect", "-0.12, Early", "0.12, Late"})
    void aShotGetsOneWordForAMoment(double late, String word) {
        ShotFeel feel = ann.play(Aim.STRAIGHT, late);
        ann.rest(0.7);

        assertThat(words).extracting(ShotWord::word).containsExactly(word);
        assertThat(perfects)
                .filteredOn(contact -> contact.at().equals(feel.at()))
                .hasSize(late == 0 ? 1 : 0);
        ann.rest(0.4);
        assertThat(wordAt(ann.moment())).isEmpty();
    }

    @Test
    void aFlickIsNamed() {
        ann.play(new Aim.Toward(-1), new Aim.Toward(1), -0.04);
        ann.rest(0.2);

        assertThat(words).extracting(ShotWord::word).containsExactly("Flick");
    }

    @Test
    void whoeverOnlyHoldsGetsOneHintBetweenRallies() {
        var hud = new WindowlessHud(List.of(new HabitHint(seat -> Optional.of(WindowlessHud.KEYS))));
        var hints = new ArrayList<String>(List.of(""));
        ann.onFrame(moment -> {
            hud.frame(moment.court(), moment.now(), Hands.FRAME_SECONDS);
            if (!hud.at(CardPlace.HINT).equals(hints.get(hints.size() - 1))) {
                assertThat(hints.size() > 1 || moment.served().isEmpty()).isTrue();
                hints.add(hud.at(CardPlace.HINT));
            }
        });

        IntStream.range(1, HabitHint.ALIKE_SHOTS).forEach(shot -> ann.play(Aim.STRAIGHT, NEVER));
        assertThat(hints).containsExactly("");
        IntStream.range(0, 4 * HabitHint.ALIKE_SHOTS).forEach(shot -> ann.play(Aim.STRAIGHT, NEVER));

        assertThat(hints)
                .filteredOn(hint -> !hint.isEmpty())
                .singleElement()
                .asString()
                .contains("Let go of | Space");
        assertThat(words).extracting(ShotWord::word).contains("Held").doesNotContain("Late");
    }

    private static Optional<ShotWord> wordAt(Moment moment) {
        return PlayedShot.of(moment.court().locals().get(0), moment).flatMap(shot -> shot.wordAt(moment));
    }
}
