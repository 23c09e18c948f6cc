package squash.view.feed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;
import squash.sim.flight.Impact;
import squash.sim.flight.Stroke;
import squash.sim.game.BallSnapshot;
import squash.sim.game.NetworkHealth;
import squash.sim.game.RuleSets;
import squash.sim.game.ScreenState;
import squash.sim.game.Snapshot;
import squash.sim.rules.Board;
import squash.sim.rules.Rally;
import squash.sim.rules.Setup;

/** Turns a feed's states and times into one moment after another. */
public final class Playhead {
    /** A contact that the network brings later than this passes unseen. */
    private static final double LATE_SECONDS = 0.3;

    private static final double CUT_SECONDS = 1;

    private static final Snapshot EMPTY_COURT = new Snapshot(
            "",
            RuleSets.of(Setup.match(11, 2, Setup.Bounce.LIVELY)),
            Board.EMPTY,
            List.of(),
            List.of(),
            List.of(),
            NetworkHealth.PERFECT);

    private Moment moment = new Moment(EMPTY_COURT, "", CourtTime.ZERO, 0, true, List.of());
    private List<Contact> recent = List.of();

    public Moment moment() {
        return moment;
    }

    public Moment advance(ScreenState state, CourtTime now) {
        Snapshot court = state instanceof Snapshot snapshot ? snapshot : EMPTY_COURT;
        String waiting = state instanceof ScreenState.Waiting wait ? wait.why() : null;
        double elapsed = now.secondsSince(moment.now());
        boolean cut = elapsed < 0 || elapsed > CUT_SECONDS || moment.waiting() != null;
        var shown = recent;
        recent = contacts(court, (cut ? now : moment.now()).plus(-LATE_SECONDS), now);
        var fresh = recent.stream()
                .filter(contact -> !cut && !shown.contains(contact))
                .toList();
        moment = new Moment(court, waiting, now, cut ? 0 : elapsed, cut, fresh);
        return moment;
    }

    private static List<Contact> contacts(Snapshot court, CourtTime after, CourtTime until) {
        var contacts = new ArrayList<Contact>();
        for (BallSnapshot ball : court.balls()) {
            Rally rally = ball.rally();
            for (int i = 0; rally != null && i < rally.flights().size(); i++) {
                Stroke stroke = rally.flights().get(i).stroke();
                if (stroke.number() > 0
                        && stroke.at().isAfter(after)
                        && !stroke.at().isAfter(until)) {
                    if (stroke.isByRacket()) {
                        contacts.add(strike(stroke, Contact.Kind.PLAIN));
                        if (Merit.isPerfect(stroke, court)) {
                            contacts.add(strike(stroke, Contact.Kind.PERFECT));
                        }
                    } else if (contacts.stream()
                            .noneMatch(other -> other.kind() == Contact.Kind.KNOCK
                                    && other.at().equals(stroke.at()))) {
                        contacts.add(meeting(rally, i, court.rules().court().ballRadius()));
                    }
                }
                for (Impact impact : rally.impactsOf(i, after, until)) {
                    boolean nick = impact.rolls()
                            && Merit.nickOf(rally.flights().get(i)).equals(Optional.of(impact));
                    double speed = -impact.before().dot(impact.surface().normal());
                    contacts.add(new Contact(
                            impact.at(),
                            impact.point(),
                            impact.surface(),
                            speed,
                            nick ? Contact.Kind.NICK : Contact.Kind.PLAIN));
                }
            }
        }
        return contacts;
    }

    private static Contact strike(Stroke stroke, Contact.Kind kind) {
        return new Contact(stroke.at(), stroke.point(), null, stroke.velocity().length(), kind);
    }

    /** Both balls have a knock for it, and either one tells it all: equal masses trade their closing speed. */
    private static Contact meeting(Rally rally, int flight, double radius) {
        Stroke knock = rally.flights().get(flight).stroke();
        Vec3 before = flight == 0 ? Vec3.ZERO : rally.flights().get(flight - 1).velocityAt(knock.at());
        Vec3 point = knock.point().plus(knock.hit().normal(), -radius);
        return new Contact(knock.at(), point, null, knock.velocity().distanceTo(before), Contact.Kind.KNOCK);
    }
}
