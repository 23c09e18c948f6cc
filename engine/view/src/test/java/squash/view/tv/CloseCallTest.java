package squash.view.tv;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import squash.sim.court.Court;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.court.Surface;
import squash.sim.court.Vec3;
import squash.sim.flight.Flight;
import squash.sim.flight.Hit;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.game.RuleSets;
import squash.sim.rules.Opening;
import squash.sim.rules.Rally;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.view.feed.Contact;

class CloseCallTest {
    private static final Court COURT =
            RuleSets.of(Setup.match(11, 2, Setup.Bounce.LIVELY)).court();

    @ParameterizedTest
    @CsvSource(textBlock = """
            2, FRONT, 0.51,  3 cm above the tin
            2, FRONT, 0.484, 4 mm above the tin
            2, FRONT, 0.45,  On the tin
            2, FRONT, 0.54,
            2, FRONT, 0.2,
            2, FRONT, 4.53,  4 cm below the out line
            2, FRONT, 4.58,  On the out line
            2, FRONT, 4.64,  2 cm above the out line
            2, FRONT, 4.51,
            1, FRONT, 1.86,  3 cm above the service line
            2, FRONT, 1.86,
            2, BACK,  2.11,  2 cm below the out line
            2, RIGHT, 3.33,  2 cm below the out line
            2, RIGHT, 3.27,
            """)
    void onlyABallWithin5cmOfALineThatCountsIsClose(int stroke, Side side, double height, String words) {
        Surface wall = COURT.surfaces().stream()
                .filter(surface -> surface.side() == side)
                .findFirst()
                .orElseThrow();
        Vec3 from = wall.corner().plus(wall.edgeA(), 0.5).plus(Vec3.UP, height).plus(wall.normal(), 0.03);
        Flight flight = Flight.of(
                COURT,
                new Stroke(
                        stroke,
                        CourtTime.ZERO,
                        Id.NOBODY,
                        from,
                        Hit.ofRacket(Vec3.UP, 1),
                        wall.normal().times(-30)));
        Impact impact = flight.impact(0).orElseThrow();
        var rally = new Rally(new Opening(Id.NOBODY, 1, CourtTime.ZERO, new Start.Launch(0)), List.of(flight));

        assertThat(CloseCall.of(new Contact(impact.at(), impact.point(), wall, 30, Contact.Kind.PLAIN), rally)
                        .map(CloseCall::words))
                .isEqualTo(Optional.ofNullable(words));
    }
}
