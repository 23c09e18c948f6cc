package squash.net.sniffer.analysis;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Header;
import squash.net.wire.Packet;
import squash.net.wire.message.Announce;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Join;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.Part;
import squash.net.wire.message.PlayerReport;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.rules.RosterPlayer;

/** Learns from passing packets what the ids stand for. */
public final class NameDirectory {
    private static final int MAX_IDS = 4096;

    private final Map<Id, Identity> courts = new LruMap<>(MAX_IDS);
    private final Map<Id, Identity> senders = new LruMap<>(MAX_IDS);

    public void learn(Packet packet) {
        Id court = packet.header().court();
        Id sender = packet.header().sender();
        Message message = packet.message();
        if (message.cover().orElse(null) instanceof Announce.Cover cover) {
            learnCourt(court, cover.name(), sender);
        } else if (message instanceof CourtReport report) {
            learnCourt(court, report.state().charter().name(), report.state().terrain());
            for (Member member : report.state().roster()) {
                for (Id id : List.of(member.id(), member.voice())) {
                    senders.put(id, new Identity(id, sender(id).name(), role(member.part()), member.colour()));
                }
            }
        } else if (message.cover().orElse(null) instanceof TournamentReport.Cover cover) {
            courts.put(court, new Identity(court, cover.name(), "", null));
        } else if (message instanceof Entry entry && entry.kind() != RosterPlayer.Kind.HOUSE_BOT) {
            boolean organises = entry.name().isEmpty();
            learnName(sender, organises ? "organiser" : entry.name(), organises ? "organiser" : "entrant");
        } else if (message instanceof Join join) {
            learnName(sender, join.name(), role(join.part()));
        } else if (message instanceof PlayerReport player) {
            learnName(sender, player.name(), "player");
        } else if (message instanceof BallReport ball) {
            learnName(ball.ball(), ball.name(), "ball");
        }
    }

    private void learnCourt(Id court, String name, Id terrain) {
        courts.put(court, new Identity(court, name, "", null));
        senders.put(terrain, new Identity(terrain, "terrain", "terrain", null));
    }

    private void learnName(Id id, String name, String role) {
        senders.put(id, new Identity(id, name, role, sender(id).colour()));
    }

    private static String role(Part part) {
        return part.plays() ? "player" : "ball";
    }

    public Identity court(Id id) {
        return entry(courts, id);
    }

    @Nullable
    Identity courtOf(Header header) {
        return header.court().equals(Id.NOBODY) ? null : court(header.court());
    }

    public Identity sender(Id id) {
        return entry(senders, id);
    }

    private static Identity entry(Map<Id, Identity> known, Id id) {
        Identity entry = known.get(id);
        return entry == null ? new Identity(id, "", "", null) : entry;
    }
}
