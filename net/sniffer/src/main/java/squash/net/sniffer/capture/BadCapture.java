package squash.net.sniffer.capture;

import java.io.IOException;

/** A file that is no capture, or that is damaged. The message is a predicate: the file's name goes before it. */
public final class BadCapture extends IOException {
    BadCapture(String predicate) {
        super(predicate);
    }

    static BadCapture damaged(String how) {
        return new BadCapture("is damaged: " + how);
    }

    /** As a file does whose last blocks were never written, after a power cut or a broken download. */
    static BadCapture endsInZeros() {
        return new BadCapture("is damaged from here on: it has zeros where a packet should be");
    }
}
