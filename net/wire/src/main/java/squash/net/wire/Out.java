package squash.net.wire;

import com.esotericsoftware.kryo.io.Output;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;

/** A body that is being written, and the ids that it has mentioned so far. */
public final class Out extends Output {
    final List<Id> mentioned = new ArrayList<>();

    /** Where the latest run of closing tags began and ended. One that ends the body is left out. */
    private int closingFrom;

    private int closingUntil;

    Out(int bytes) {
        super(bytes, -1);
    }

    @SuppressWarnings("NullAway") // The form's own type says whether it takes null, which NullAway does not follow.
    <T extends @Nullable Object> Out put(WireForm<T> form, @Nullable T value) {
        form.writer().accept(this, value);
        return this;
    }

    void closeFields() {
        closingFrom = closingUntil == position ? closingFrom : position;
        writeByte(0);
        closingUntil = position;
    }

    int length() {
        return closingUntil == position ? closingFrom : position;
    }

    @Override
    public void reset() {
        super.reset();
        mentioned.clear();
        closingFrom = 0;
        closingUntil = 0;
    }
}
