package squash.net.protocol.terrain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import squash.net.protocol.Counter;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.PlayerReplica;
import squash.net.protocol.replica.Role;
import squash.net.wire.message.Ask;
import squash.net.wire.message.Member;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.game.PlayerSnapshot;
import squash.sim.game.Snapshot;

/** Hands the house bots to the players' processes, and takes them from one that goes or makes impossible claims. */
final class BotSharing extends Role {
    private static final double LOOK_SECONDS = 0.25;
    private static final double ASK_EVERY_SECONDS = 0.03;
    /** A new runner may have missed the old one's last move, so its first claims are not held against it. */
    private static final double GRACE_SECONDS = 1.5;

    private static final int CLAIMS_TOLERATED = 2;

    private final Roster roster;
    private final BotAffinity affinity = new BotAffinity();
    private final Map<Id, Tenure> tenures = new LruMap<>(Member.MAX_OF_A_KIND);
    /** When each voice that has lost its bots by cheating did so. */
    private final Map<Id, CourtTime> barred = new LruMap<>(Member.MAX_OF_A_KIND);

    private List<Member> seen = List.of();
    private CourtTime lookAt = CourtTime.ZERO;

    /** A bot's time with one runner, and its impossible claims from before that counts. */
    private record Tenure(CourtTime since, int claimsBefore) {}

    BotSharing(Context context, Roster roster) {
        super(context);
        this.roster = roster;
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (!replica.knowsTheCourt() || !replica.rules().setup().sharedBots()) {
            return CourtTime.NEVER;
        }
        if (!now.isBefore(lookAt) || !roster.is(seen)) {
            lookAt = now.plus(LOOK_SECONDS);
            bots().forEach(bot -> watchClaims(bot, now));
            share(now);
            askTheSilent(now);
            seen = roster.members();
        }
        return lookAt;
    }

    private void share(CourtTime now) {
        Map<Id, Id> players = new LinkedHashMap<>();
        for (Member guest : roster.guests()) {
            if (guest.plays() && !barred.containsKey(guest.voice()) && silentSeconds(guest, now) < Timing.RUNNER_GONE) {
                players.put(guest.voice(), guest.id());
            }
        }
        Snapshot court = replica.snapshot();
        List<Member> bots = bots();
        affinity.see(court, bots.stream().map(Member::id).toList(), List.copyOf(players.values()), now);
        Map<Id, Id> runners = BotAssignment.of(
                bots.stream()
                        .map(bot ->
                                new BotAssignment.Bot(bot.id(), bot.runner(), isRested(bot, now), isBusy(bot, court)))
                        .toList(),
                List.copyOf(players.keySet()),
                (bot, runner) -> affinity.of(bot, players.getOrDefault(runner, Id.NOBODY)));
        for (Member bot : bots) {
            Id runner = runners.getOrDefault(bot.id(), Id.NOBODY);
            // A runner that has joined afresh cannot go on with the bot's old voice.
            boolean isMute = !runner.equals(Id.NOBODY) && replica.silentSeconds(bot.voice(), now) > Timing.MEMBER_GONE;
            if (!runner.equals(bot.runner()) || isMute) {
                roster.handOver(bot, runner);
                tenures.put(bot.id(), new Tenure(now, claimsOf(bot)));
                gate.count(Counter.BOT_HANDED_OVER);
            }
        }
    }

    /** Whether a new runner has yet to speak, and so may not have heard. */
    boolean awaitsARunner(CourtTime now) {
        return !tenures.isEmpty()
                && bots().stream()
                        .anyMatch(bot -> !bot.runner().equals(Id.NOBODY)
                                && now.secondsSince(tenureOf(bot, now).since()) < Timing.RUNNER_GONE
                                && !replica.heardAt(bot.voice(), now)
                                        .isAfter(tenureOf(bot, now).since()));
    }

    private void askTheSilent(CourtTime now) {
        var overdue = new ArrayList<Id>();
        for (Member guest : roster.guests()) {
            List<Member> own = botsOf(guest);
            double left = Timing.ASK_RUNNER - silentSeconds(guest, now);
            if (!own.isEmpty() && left <= 0) {
                overdue.add(guest.voice());
                own.forEach(bot -> overdue.add(bot.voice()));
            }
            lookAt = own.isEmpty() ? lookAt : lookAt.orEarlier(now.plus(Math.max(left, ASK_EVERY_SECONDS)));
        }
        if (!overdue.isEmpty()) {
            channel.say(voice, new Ask(Ask.Purpose.PUBLISH, overdue), now);
        }
    }

    private void watchClaims(Member bot, CourtTime now) {
        Tenure tenure = tenureOf(bot, now);
        if (now.secondsSince(tenure.since()) < GRACE_SECONDS) {
            tenures.put(bot.id(), new Tenure(tenure.since(), claimsOf(bot)));
        } else if (!bot.runner().equals(Id.NOBODY)
                && claimsOf(bot) - tenure.claimsBefore() > CLAIMS_TOLERATED
                && barred.put(bot.runner(), now) == null) {
            gate.count(Counter.RUNNER_BARRED);
        }
    }

    private boolean isRested(Member bot, CourtTime now) {
        CourtTime restedAt = tenureOf(bot, now).since().plus(Timing.BOT_RESTS);
        lookAt = restedAt.isAfter(now) ? lookAt.orEarlier(restedAt) : lookAt;
        return bot.handover() == null || !restedAt.isAfter(now);
    }

    private static boolean isBusy(Member bot, Snapshot court) {
        return Roster.isInARally(bot, court.board())
                || court.player(bot.id()).map(PlayerSnapshot::preparing).isPresent();
    }

    /** Of a whole process: any of its voices is a sign of life. A bot counts only once it has spoken. */
    private double silentSeconds(Member guest, CourtTime now) {
        return guest.address() == null
                ? 0
                : botsOf(guest).stream()
                        .filter(bot -> replica.voicedBy(bot.voice()).isPresent()
                                && replica.heardAt(bot.voice(), now)
                                        .isAfter(tenureOf(bot, now).since()))
                        .mapToDouble(bot -> replica.silentSeconds(bot.voice(), now))
                        .reduce(replica.silentSeconds(guest.voice(), now), Math::min);
    }

    /** An heir does not know when a bot last moved, so it takes that to be just now. */
    private Tenure tenureOf(Member bot, CourtTime now) {
        return tenures.computeIfAbsent(bot.id(), first -> new Tenure(now, claimsOf(bot)));
    }

    private int claimsOf(Member bot) {
        return replica.player(bot.id()).map(PlayerReplica::impossibleClaims).orElse(0);
    }

    private List<Member> botsOf(Member guest) {
        return bots().stream().filter(bot -> bot.runner().equals(guest.voice())).toList();
    }

    private List<Member> bots() {
        return roster.members().stream()
                .filter(member -> member.plays() && member.isRunByTheTerrain())
                .toList();
    }
}
