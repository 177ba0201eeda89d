package assay;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** Reads a flow as an iterator, one element ahead at most. */
class FlowCursor<T> implements Iterator<T> {
    private final Flow<T> flow;
    private boolean lookedAhead;
    private boolean available;

    FlowCursor(Flow<T> flow) { this.flow = flow; }

    public boolean hasNext() {
        if (!lookedAhead) available = flow.advance();
        lookedAhead = true;
        return available;
    }

    public T next() {
        if (!hasNext()) throw new NoSuchElementException();
        lookedAhead = false;
        return flow.current;
    }
}
