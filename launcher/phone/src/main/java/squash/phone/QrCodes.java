package squash.phone;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.util.stream.IntStream;
import squash.view.feed.QrCode;

/** Makes an address into its QR code. */
public final class QrCodes {
    private QrCodes() {}

    public static QrCode of(String url) {
        try {
            // A screen is clean, and fewer squares are larger ones.
            ByteMatrix matrix = Encoder.encode(url, ErrorCorrectionLevel.L).getMatrix();
            int side = matrix.getWidth();
            return new QrCode(
                    url,
                    IntStream.range(0, side)
                            .mapToObj(row -> IntStream.range(0, side)
                                    .mapToObj(column -> matrix.get(column, row) == 1)
                                    .toList())
                            .toList());
        } catch (WriterException tooLong) {
            throw new IllegalArgumentException(url, tooLong);
        }
    }
}
