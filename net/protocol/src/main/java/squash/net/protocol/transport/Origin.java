package squash.net.protocol.transport;

import org.jspecify.annotations.Nullable;
import squash.net.wire.crypto.CourtKey;
import squash.net.wire.crypto.Fingerprint;

/**
 * Who has signed a datagram that this process trusts.
 *
 * @param courtKey with which it was encrypted; null on an open court
 */
public record Origin(Fingerprint signer, @Nullable CourtKey courtKey) {}
