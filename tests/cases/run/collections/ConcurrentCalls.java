import java.util.*;
import java.util.concurrent.*;
import java.util.function.Supplier;

/**
 * Seeded sequences of calls, with changes during iteration. The first rounds are printed, and the rest are
 * hashed.
 */
public class ConcurrentCalls {
    static final Random random = new Random();
    static final StringBuilder log = new StringBuilder();

    static void attempt(String name, Callable<Object> action) {
        log.append(" " + name + ":");
        try {
            log.append(action.call());
        } catch (Exception failure) {
            // A JVM drops the messages of these two once the code is hot.
            boolean hasMessage = !(failure instanceof NullPointerException
                    || failure instanceof ArrayIndexOutOfBoundsException);
            log.append(hasMessage ? failure : failure.getClass());
        }
    }

    static Integer number() {
        return random.nextInt(60) == 0 ? null : random.nextInt(12) * 7 + random.nextInt(3);
    }

    static List<Integer> numbers() { return random.ints(random.nextInt(9), 0, 200).boxed().toList(); }

    static Map<Integer, Integer> entries() {
        Map<Integer, Integer> map = new LinkedHashMap<>();
        for (int key : random.ints(random.nextInt(30), 0, 500).toArray()) map.put(key, 1);
        return map;
    }

    /** Either adds or removes while it walks. */
    static List<Object> walk(Collection<Integer> collection, boolean mayAdd) {
        List<Object> seen = new ArrayList<>();
        boolean adds = random.nextBoolean() && mayAdd;
        for (Iterator<Integer> cursor = collection.iterator(); cursor.hasNext() && seen.size() < 30;) {
            seen.add(cursor.next());
            int kind = random.nextInt(6);
            if (kind < 2 && adds) collection.add(random.nextInt(90));
            if (kind == 0 && !adds) cursor.remove();
            if (kind == 1 && !adds) collection.remove((Object) random.nextInt(90));
            if (kind == 2 && !adds && collection instanceof Queue<Integer> queue) queue.poll();
            if (kind == 3 && !adds && !collection.isEmpty())
                collection.remove(collection.toArray()[random.nextInt(collection.size())]);
        }
        return seen;
    }

    static void useCollection(Collection<Integer> collection) {
        Integer value = number();
        int index = random.nextInt(-1, 9);
        boolean mayAdd = !(collection instanceof ArrayBlockingQueue
                || collection instanceof ConcurrentHashMap.KeySetView);
        switch (random.nextInt(12)) {
            case 0, 1, 2 -> attempt("add", () -> collection.add(value));
            case 3 -> attempt("remove", () -> collection.remove(value));
            case 4 -> attempt("contains", () -> collection.contains(value));
            case 5 -> attempt("removeIf", () -> collection.removeIf(each -> each != null && each % 5 == 0));
            case 6 -> attempt("walk", () -> walk(collection, mayAdd));
            case 7 -> attempt("stream", () -> collection.stream().toList() + "" + collection.size());
            default -> useOwnMethods(collection, value, index);
        }
    }

    static void useOwnMethods(Collection<Integer> collection, Integer value, int index) {
        List<Callable<Object>> calls = new ArrayList<>(List.of(collection::isEmpty));
        if (collection instanceof Queue<Integer> queue)
            calls.addAll(List.of(queue::poll, queue::peek, queue::element, () -> queue.remove(),
                    () -> queue.offer(value)));
        if (collection instanceof BlockingQueue<Integer> queue)
            calls.addAll(List.of(queue::remainingCapacity, () -> queue.drainTo(new ArrayList<>(), index),
                    () -> queue.poll(1, TimeUnit.NANOSECONDS), () -> queue.isEmpty() ? -1 : queue.take()));
                if (collection instanceof Deque<Integer> deque)
                    calls.addAll(List.of(deque::pollLast, deque::getLast, deque::pop,
                            ()
                                    -> deque.offerFirst(value),
                            ()
                                    -> deque.removeLastOccurrence(value),
                            () -> deque.descendingIterator().next()));
                if (collection instanceof CopyOnWriteArrayList<Integer> list)
                    calls.addAll(List.of(()
                                                 -> list.get(index),
                            ()
                                    -> list.set(index, value),
                            ()
                                    -> list.remove(index),
                            ()
                                    -> list.addAll(index, numbers()),
                            ()
                                    -> list.addIfAbsent(value),
                            list::hashCode, list::removeLast, () -> list.listIterator(index).previous()));
                if (collection instanceof NavigableSet<Integer> set)
                    calls.addAll(List.of(set::first, set::pollLast,
                            ()
                                    -> set.floor(value),
                            set::descendingSet,
                            ()
                                    -> set.headSet(40).add(value),
                            () -> walk(set.tailSet(30, false).descendingSet(), false)));
                int chosen = random.nextInt(calls.size());
                attempt("call" + chosen, calls.get(chosen));
        }

        static Object walkEntries(Map<Integer, Integer> map) {
            List<Object> seen = new ArrayList<>();
            for (Map.Entry<Integer, Integer> entry : map.entrySet()) {
                seen.add(entry.toString());
                Object other = map.keySet().toArray()[random.nextInt(map.size())];
                if (random.nextInt(3) == 0 && map.size() > 1) map.remove(other);
                map.replace((Integer) other, seen.size());
            }
            return seen;
        }

        static void useMap(ConcurrentMap<Integer, Integer> map) {
            Integer key = number(), value = number();
            List<Callable<Object>> calls = List.of(()
                                                           -> map.put(key, value),
                    ()
                            -> map.putIfAbsent(key, value),
                    ()
                            -> map.get(key),
                    ()
                            -> map.remove(key),
                    ()
                            -> map.remove(key, value),
                    ()
                            -> map.replace(key, value),
                    ()
                            -> map.merge(key, value, Integer::sum),
                    ()
                            -> map.computeIfAbsent(key, absent -> value),
                    ()
                            -> map.compute(key, (same, old) -> old == null ? value : null),
                    ()
                            -> map.computeIfPresent(key, (same, old) -> value),
                    ()
                            -> map.containsValue(value),
                    ()
                            -> walk(map.keySet(), false),
                    ()
                            -> walkEntries(map),
                    ()
                            -> map.values().removeIf(each -> each > 60),
                    ()
                            -> map.hashCode() + " " + map.equals(new HashMap<>(map))
                            + map.keySet().equals(new HashSet<>(map.keySet())),
                    () -> map.entrySet().iterator().next().setValue(value), () -> {
                        map.putAll(entries());
                        map.replaceAll((each, old) -> old + 1);
                        return map.size();
                    });
            int chosen = random.nextInt(calls.size());
            attempt("call" + chosen, calls.get(chosen));
        }

        static final List<Supplier<Object>> MAKERS = List.of(ConcurrentHashMap::new,
                ()
                        -> new ConcurrentHashMap<>(random.nextInt(30)),
                ()
                        -> new ConcurrentHashMap<>(entries()),
                ()
                        -> new ConcurrentSkipListMap<>(entries()),
                ()
                        -> new ConcurrentSkipListMap<>(Comparator.reverseOrder()),
                ConcurrentHashMap::newKeySet,
                ()
                        -> new ConcurrentSkipListSet<>(numbers()),
                ()
                        -> new CopyOnWriteArrayList<>(numbers()),
                ()
                        -> new CopyOnWriteArraySet<>(numbers()),
                ()
                        -> new ConcurrentLinkedQueue<>(numbers()),
                ()
                        -> new ConcurrentLinkedDeque<>(numbers()),
                ()
                        -> new LinkedBlockingQueue<>(5),
                ()
                        -> new LinkedBlockingDeque<>(5),
                ()
                        -> new ArrayBlockingQueue<>(8, true, numbers()),
                () -> new PriorityBlockingQueue<>(numbers()));

        @SuppressWarnings("unchecked")
        public static void main(String[] arguments) {
            int hash = 0;
            for (int round = 0; round < 4500; round++) {
                random.setSeed(round * 0x9E3779B97F4A7C15L);
                log.setLength(0);
                Object subject = MAKERS.get(round % MAKERS.size()).get();
                for (int count = random.nextInt(25); count > 0; count--) {
                    if (subject instanceof ConcurrentMap<?, ?> map)
                        useMap((ConcurrentMap<Integer, Integer>) map);
                    if (subject instanceof Collection<?> collection)
                        useCollection((Collection<Integer>) collection);
                }
                String line = subject.getClass().getSimpleName() + log + " => " + subject;
                hash = 31 * hash + line.hashCode();
                if (round < 30) System.out.println(line);
            }
            System.out.println(hash);
        }
    }
