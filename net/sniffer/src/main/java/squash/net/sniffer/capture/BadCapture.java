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
}
