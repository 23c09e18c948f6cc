package squash.net.sniffer.capture;

import squash.net.wire.message.Address;

/** A message of IGMP, or between IPv6 addresses of MLD. The addresses have no port. */
@SuppressWarnings("ArrayRecordComponent")
public record MembershipMessage(long micros, String via, Address from, Address to, byte[] payload)
        implements CapturedPacket {
    @Override
    public Membership membership() {
        return Membership.of(payload, isMld());
    }

    public boolean isMld() {
        return to.host().isV6();
    }
}
