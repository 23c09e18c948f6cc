package squash.net.protocol.events;

import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.CourtEvent;
import squash.net.protocol.Event;
import squash.net.protocol.TournamentProgress;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.court.Side;
import squash.sim.match.MatchStats;
import squash.sim.rules.Call;
import squash.sim.rules.Setup;

/** Follows what one process sees, and hands over each match when it ends or is given up. */
public final class Statistician implements Consumer<Event> {
    private final Consumer<MatchStats> audience;
    private final RecentPlayers recent = new RecentPlayers();
    private CourtEvent.@Nullable Ready court;
    private @Nullable MatchTally match;
    private final Map<Id, CourtEvent.Ready> own = new LruMap<>(Member.MAX_OF_A_KIND);
    /** When the court's latest match began, and the one before, whose last call may be told after that. */
    private CourtTime begunAt = CourtTime.ZERO;

    private CourtTime lastBegunAt = CourtTime.ZERO;
    private RallyLog rally = new RallyLog(0);

    public Statistician(Consumer<MatchStats> audience) {
        this.audience = audience;
    }

    /** Whether this is one of the process's own ids on the court. */
    public boolean isOwn(Id player) {
        return own.containsKey(player);
    }

    @Override
    public void accept(Event event) {
        if (event instanceof CourtEvent.Ready ready) {
            if (court != null && !court.court().equals(ready.court())) {
                finish();
            }
            court = ready;
            own.put(ready.id(), ready);
        } else if (event instanceof CourtEvent.Joined joined) {
            recent.joined(joined);
        } else if (event instanceof Event.StateChanged changed) {
            recent.follow(changed.state());
            CourtTime latest = changed.state().board().matchBegunAt();
            lastBegunAt = latest.equals(begunAt) ? lastBegunAt : begunAt;
            begunAt = latest;
        } else if (event instanceof TournamentProgress progress) {
            recent.follow(progress.tournament());
        } else if (court != null && court.setup() instanceof Setup.Match) {
            follow(event, court);
        }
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

    private void follow(Event event, CourtEvent.Ready on) {
        if (event instanceof CourtEvent.Struck struck && struck.rally() > 0) {
            rallyNumber(struck.rally()).struck(struck.stroke());
        } else if (event instanceof CourtEvent.Bounced bounced
                && bounced.rally() == rally.number()
                && bounced.impact().side() == Side.FLOOR) {
            rally.landed(bounced.stroke(), bounced.impact().point());
        } else if (event instanceof CourtEvent.Called called) {
            called(called.call(), on);
        } else if (event instanceof Event.Moved moved) {
            recent.moved(moved.player(), moved.motion(), moved.sentAt());
        } else if (event instanceof CourtEvent.Walkover walkover) {
            if (match != null) {
                match.givenUpTo(walkover.withdrawal().winners().get(0).side());
            }
            finish();
        } else if (event instanceof CourtEvent.Gap) {
            rally.missed();
            if (match != null) {
                match.missed();
            }
        }
    }

    private void called(Call call, CourtEvent.Ready on) {
        RallyLog ended = rallyNumber(call.rally());
        if (match == null || !match.goesOnWith(call)) {
            finish();
            match = new MatchTally(on);
        }
        match.add(call, begunAt.isBefore(call.verdict().at()) ? begunAt : lastBegunAt, ended, recent);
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
