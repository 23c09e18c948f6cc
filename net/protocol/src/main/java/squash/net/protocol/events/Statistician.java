package squash.net.protocol.events;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Event;
import squash.net.protocol.Observer;
import squash.net.wire.message.CourtState;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Side;
import squash.sim.match.MatchStats;
import squash.sim.player.Motion;
import squash.sim.rules.Call;

/** Follows what one process sees, and hands over each match when it ends or is given up. */
public final class Statistician implements Observer {
    private final Consumer<MatchStats> audience;
    private final RecentPlayers roll = new RecentPlayers();
    private Event.@Nullable Ready court;
    private @Nullable MatchTally match;
    private RallyLog rally = new RallyLog(0);

    public Statistician(Consumer<MatchStats> audience) {
        this.audience = audience;
    }

    /** This process's own id on the court; nobody's before it is on one. */
    public Id me() {
        return court == null ? Id.NOBODY : court.id();
    }

    @Override
    public void event(Event event) {
        if (event instanceof Event.Ready ready) {
            if (court != null && !court.court().equals(ready.court())) {
                finish();
            }
            court = ready;
        } else if (event instanceof Event.Joined joined) {
            roll.joined(joined);
        } else if (court != null && court.setup().rules().isMatch()) {
            follow(event, court);
        }
    }

    @Override
    public void state(CourtState state) {
        roll.follow(state);
    }

    @Override
    public void moved(Id player, Motion motion, CourtTime sentAt) {
        roll.moved(player, motion, sentAt);
    }

    @Override
    public void walkover(List<Id> winners, CourtTime at) {
        if (match != null) {
            match.givenUpTo(winners);
        }
        finish();
    }

    /** Hands over the match that is under way, as far as it got. */
    public void finish() {
        MatchTally ended = match;
        match = null;
        rally = new RallyLog(0);
        if (ended != null) {
            audience.accept(ended.stats());
        }
    }

    private void follow(Event event, Event.Ready on) {
        if (event instanceof Event.Struck struck && struck.rally() > 0) {
            rallyNumber(struck.rally()).struck(struck.stroke());
        } else if (event instanceof Event.Bounced bounced
                && bounced.rally() == rally.number()
                && bounced.impact().side() == Side.FLOOR) {
            rally.landed(bounced.stroke(), bounced.impact().point());
        } else if (event instanceof Event.Called called) {
            called(called.call(), on);
        } else if (event instanceof Event.Gap) {
            rally.missed();
            if (match != null) {
                match.missed();
            }
        }
    }

    private void called(Call call, Event.Ready on) {
        RallyLog ended = rallyNumber(call.rally());
        if (match == null || !match.goesOnWith(call)) {
            finish();
            match = new MatchTally(on);
        }
        match.add(call, ended, roll);
        rally = new RallyLog(0);
        if (call.remarks().contains(Call.Remark.MATCH)) {
            finish();
        }
    }

    private RallyLog rallyNumber(int number) {
        if (rally.number() != number) {
            rally = new RallyLog(number);
        }
        return rally;
    }
}
