package assay;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The elements of a stream, pulled one at a time. Every stage of all four kinds of stream is a Flow over the
 * one before it, with numbers boxed. However many stages there are, an element counts as one iteration, where
 * it enters the first.
 */
public abstract class Flow<T> {
    public static final long UNKNOWN = -1;

    /** The element that the last successful advance reached. */
    protected T current;

    /** Not to be called again once it has returned false. */
    public abstract boolean advance();

    /** The number of elements if it is known without running any stage, in which case count() runs none. */
    public long knownSize() { return UNKNOWN; }

    public static <T> Flow<T> indexed(long from, long to, boolean readsArray, LongFunction<T> element) {
        return new Flow<T>() {
            private long index = from;

            public long knownSize() { return from >= to ? 0 : Math.max(to - from, UNKNOWN); }

            public boolean advance() {
                if (index >= to) return false;
                Machine.notePass(readsArray);
                current = element.apply(index++);
                return true;
            }
        };
    }

    /** Binds to the collection's contents when the first element is pulled, not before. */
    public static <T> Flow<T> over(Collection<T> collection) {
        return new Flow<T>() {
            private Iterator<T> cursor;
            private int size;

            public long knownSize() { return collection.size(); }

            public boolean advance() {
                if (cursor == null) {
                    cursor = collection.iterator();
                    size = collection.size();
                }
                if (cursor.hasNext()) {
                    Machine.notePass(false);
                    current = cursor.next();
                    return true;
                }
                if (collection.size() != size) throw new ConcurrentModificationException();
                return false;
            }
        };
    }

    public static <T> Flow<T> generate(Supplier<? extends T> supplier) {
        return new Flow<T>() {
            public boolean advance() {
                Machine.notePass(false);
                current = supplier.get();
                return true;
            }
        };
    }

    public static <T> Flow<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> next) {
        return new Flow<T>() {
            private boolean started;

            public boolean advance() {
                current = started ? next.apply(current) : seed;
                started = true;
                if (!goesOn.test(current)) return false;
                Machine.notePass(false);
                return true;
            }
        };
    }

    final Flow<T> followedBy(Flow<? extends T> second) {
        Flow<T> first = this;
        return new Flow<T>() {
            private Flow<? extends T> active = first;

            public long knownSize() {
                long front = first.knownSize();
                long back = second.knownSize();
                return front < 0 || back < 0 ? UNKNOWN : front + back;
            }

            public boolean advance() {
                while (!active.advance()) {
                    if (active == second) return false;
                    active = second;
                }
                current = active.current;
                return true;
            }
        };
    }

    final <R> Flow<R> map(Function<? super T, ? extends R> mapper) {
        Flow<T> source = this;
        return new Flow<R>() {
            public long knownSize() { return source.knownSize(); }

            public boolean advance() {
                if (!source.advance()) return false;
                current = mapper.apply(source.current);
                return true;
            }
        };
    }

    final Flow<T> peek(Consumer<? super T> action) {
        return map(element -> {
            action.accept(element);
            return element;
        });
    }

    final Flow<T> filter(Predicate<? super T> predicate) {
        Flow<T> source = this;
        return new Flow<T>() {
            public boolean advance() {
                while (source.advance()) {
                    current = source.current;
                    if (predicate.test(current)) return true;
                }
                return false;
            }
        };
    }

    final Flow<T> takeWhile(Predicate<? super T> predicate) {
        Flow<T> source = this;
        return new Flow<T>() {
            public boolean advance() {
                if (!source.advance()) return false;
                current = source.current;
                return predicate.test(current);
            }
        };
    }

    final Flow<T> dropWhile(Predicate<? super T> predicate) {
        return filter(new Predicate<T>() {
            private boolean taking;

            public boolean test(T element) {
                taking = taking || !predicate.test(element);
                return taking;
            }
        });
    }

    final Flow<T> slice(long skipped, long limit) {
        Flow<T> source = this;
        return new Flow<T>() {
            private long toSkip = skipped;
            private long toTake = limit;

            public long knownSize() {
                long size = source.knownSize();
                return size < 0 ? UNKNOWN : Math.min(Math.max(size - skipped, 0), limit);
            }

            public boolean advance() {
                if (toTake-- == 0) return false;
                do {
                    if (!source.advance()) return false;
                } while (toSkip-- > 0);
                current = source.current;
                return true;
            }
        };
    }

    final Flow<T> sorted(Comparator<? super T> order) {
        Flow<T> source = this;
        return new Flow<T>() {
            private List<T> elements;
            private int index;

            public long knownSize() { return source.knownSize(); }

            public boolean advance() {
                if (elements == null) {
                    elements = source.toList();
                    elements.sort(order);
                }
                if (index == elements.size()) return false;
                current = elements.get(index++);
                return true;
            }
        };
    }

    /** {@code mapper} gives a stream of any kind, or null for none. */
    final <R> Flow<R> flatMap(Function<? super T, ?> mapper) {
        Flow<T> source = this;
        return new Flow<R>() {
            private Pipeline<R, ?> stream;
            private Flow<R> inner;

            public boolean advance() {
                while (inner == null || !inner.advance()) {
                    if (stream != null) stream.close();
                    if (!source.advance()) return false;
                    stream = (Pipeline<R, ?>) mapper.apply(source.current);
                    inner = stream == null ? null : stream.take();
                }
                current = inner.current;
                return true;
            }
        };
    }

    final void forEach(Consumer<? super T> action) {
        while (advance()) action.accept(current);
    }

    final boolean anyMatch(Predicate<? super T> predicate) {
        while (advance()) {
            if (predicate.test(current)) return true;
        }
        return false;
    }

    final <R> R fold(R identity, BiFunction<R, ? super T, R> step) {
        R result = identity;
        while (advance()) result = step.apply(result, current);
        return result;
    }

    final Optional<T> reduce(BinaryOperator<T> step) {
        return advance() ? Optional.of(fold(current, step)) : Optional.empty();
    }

    final <R> R collect(R container, BiConsumer<R, ? super T> step) {
        while (advance()) step.accept(container, current);
        return container;
    }

    final Optional<T> first() { return advance() ? Optional.of(current) : Optional.empty(); }

    final long count() {
        long count = knownSize();
        if (count >= 0) return count;
        for (count = 0; advance(); count++) continue;
        return count;
    }

    final List<T> toList() {
        List<T> list = new ArrayList<>();
        while (advance()) list.add(current);
        return list;
    }
}
