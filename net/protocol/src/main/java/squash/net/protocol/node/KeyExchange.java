package squash.net.protocol.node;

import java.util.List;
import squash.net.protocol.Timing;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.PeerKeys;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Ask;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Join;
import squash.net.wire.message.Keys;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;

/**
 * Binds each voice on the roster to its key, as the terrain says. It asks for the keys that this process lacks, and
 * shows its own to whoever may lack that.
 */
final class KeyExchange extends Role {
    /** The terrain sends the keys just before the roster, which may overtake them. */
    private static final double FIRST_ASK_SECONDS = 0.05;

    private static final double ASK_EVERY_SECONDS = 0.1;

    private final PeerKeys keys;
    private List<Member> bound = List.of();
    private List<Member> vouchedFor = List.of();
    private CourtTime askAt = CourtTime.NEVER;

    KeyExchange(Context context) {
        super(context);
        keys = replica.keys();
    }

    /**
     * Whether to hear a sender. One that is on the roster is not heard until the terrain has said which key is its own.
     * Where the terrain does not, the first key that is seen is.
     */
    boolean binds(Arrival arrival, CourtTime now) {
        Id sender = arrival.sender();
        if (keys.of(sender).isEmpty() && replica.voicedBy(sender).isPresent()) {
            if (!arrival.signer().equals(Fingerprint.UNSIGNED)
                    && !replica.isHosted()
                    && replica.silentSeconds(replica.terrain(), now) < Timing.ASK_TERRAIN
                    && replica.silentSeconds(sender, now) < Timing.KEY_AWAITED) {
                return false;
            }
            keys.vouch(sender, arrival.signer());
        }
        return true;
    }

    /** After the replica has heard it, and before any role does. */
    void bind(Arrival arrival) {
        if (arrival.message() instanceof Keys told && arrival.sender().equals(replica.terrain())) {
            keys.hear(told);
            bindTheRoster();
        } else if (arrival.message() instanceof CourtReport && !replica.roster().equals(bound)) {
            bindTheRoster();
        }
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        Message message = arrival.message();
        if (arrival.from() == null) {
            return;
        } else if (message instanceof Join || (message instanceof Ask ask && isForAnAnswer(ask))) {
            channel.showKeySoon();
        } else if (message instanceof Keys told && arrival.sender().equals(replica.terrain())) {
            told.voices().forEach((voice, key) -> {
                if (channel.speaksWith(voice) && !key.equals(keys.own())) {
                    depart.accept(new Departure.VoiceTaken());
                }
            });
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (replica.isHosted() || knowsEveryKey()) {
            askAt = CourtTime.NEVER;
        } else if (askAt.equals(CourtTime.NEVER)) {
            askAt = now.plus(FIRST_ASK_SECONDS);
        } else if (!now.isBefore(askAt)) {
            channel.say(voice, new Ask(Ask.Purpose.KEYS, List.of()), now, replica.terrainAddress());
            askAt = now.plus(ASK_EVERY_SECONDS);
        }
        return askAt;
    }

    /** The terrain's beat brings the keys of kept seats, if it knows them. */
    private boolean knowsEveryKey() {
        List<Member> roster = replica.roster();
        if (!roster.equals(vouchedFor)
                && roster.stream()
                        .allMatch(member ->
                                !member.isGuest() || keys.of(member.voice()).isPresent())) {
            vouchedFor = roster;
        }
        return roster.equals(vouchedFor);
    }

    private static boolean isForAnAnswer(Ask ask) {
        return ask.purpose() != Ask.Purpose.TIME && ask.purpose() != Ask.Purpose.COPIES;
    }

    /**
     * The terrain's process signs for the house, and a runner's for a bot that it has been handed. A guest may be known
     * from another court.
     */
    private void bindTheRoster() {
        bound = replica.roster();
        for (Member member : bound) {
            Id owner = !member.isRunByTheTerrain()
                    ? member.voice()
                    : member.runner().equals(Id.NOBODY) ? replica.state().terrain() : member.runner();
            keys.of(owner).ifPresent(key -> keys.vouch(member.voice(), key));
        }
    }
}
