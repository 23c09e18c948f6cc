package squash.net.wire;

import com.esotericsoftware.kryo.io.Input;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Id;

/** A body that is being read, and the ids that it has mentioned so far. */
public final class In extends Input {
    final List<Id> mentioned = new ArrayList<>();

    In(byte[] bytes, int offset, int length) {
        super(bytes, offset, length);
        setMaxArraySize(Codec.MAX_BYTES);
    }

    public <T extends @Nullable Object> T next(WireForm<T> form) {
        return form.reader().apply(this);
    }

    /** So many in a row. */
    public <T> List<T> next(int size, WireForm<T> form) {
        var values = new ArrayList<T>(size);
        while (values.size() < size) {
            values.add(next(form));
        }
        return values;
    }

    public boolean hasMore() {
        return position < limit;
    }
}
