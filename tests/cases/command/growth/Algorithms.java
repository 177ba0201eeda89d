import java.util.*;

/* Textbook algorithms for orders.txt. Each leaves its argument as it was, so that it can be repeated. */
class Algorithms {
    static void spin(int count) { for (int turn = 0; turn < count; turn++) { } }
    static void swap(int[] values, int one, int other) { int kept = values[one]; values[one] = values[other]; values[other] = kept; }

    static int middle(int[] values) { return values[values.length / 2]; }
    static long gauss(long n) { return n * (n + 1) / 2; }

    static int binarySearch(int[] values, int wanted) {
        int low = 0, high = values.length - 1;
        while (low <= high) {
            int middle = (low + high) / 2;
            if (values[middle] == wanted) return middle;
            if (values[middle] < wanted) low = middle + 1; else high = middle - 1;
        }
        return -1;
    }
    static long fastPower(long base, int exponent) {
        if (exponent == 0) return 1;
        return exponent % 2 == 1 ? base * fastPower(base, exponent - 1) : fastPower(base * base, exponent / 2);
    }
    static int gcd(int one, int other) { return other == 0 ? one : gcd(other, one % other); }
    /* Euclid's worst case is a pair in the golden ratio. */
    static int slowestGcd(int n) {
        int one = 1, other = 1;
        while (other < n) { other += one; one = other - one; }
        return gcd(other, one);
    }
    static int digits(int n) { int count = 0; for (; n > 0; n /= 10) count++; return count; }

    static int divisors(int n) { int count = 0; for (int each = 1; each * each <= n; each++) if (n % each == 0) count += 2; return count; }

    static int linearSearch(int[] values, int wanted) {
        for (int index = 0; index < values.length; index++) if (values[index] == wanted) return index;
        return -1;
    }
    static String builder(int n) { StringBuilder text = new StringBuilder(); for (int index = 0; index < n; index++) text.append('x'); return text.toString(); }
    static int hashDistinct(int[] values) { Set<Integer> seen = new HashSet<>(); for (int value : values) seen.add(value); return seen.size(); }
    static int appendAll(int[] values) { List<Integer> list = new ArrayList<>(); for (int value : values) list.add(value); return list.size(); }
    static long memoised(int n, long[] known) { return n < 2 ? n : known[n] != 0 ? known[n] : (known[n] = memoised(n - 1, known) + memoised(n - 2, known)); }
    /* n log log n, which is named as the next order up. */
    static void sieve(int n) {
        boolean[] crossed = new boolean[n + 1];
        for (int prime = 2; prime * prime <= n; prime++) if (!crossed[prime]) for (int each = prime * prime; each <= n; each += prime) crossed[each] = true;
    }
    static void sink(int[] heap, int at, int size) {
        for (int child; (child = 2 * at + 1) < size; at = child) {
            if (child + 1 < size && heap[child + 1] > heap[child]) child++;
            if (heap[at] >= heap[child]) return;
            swap(heap, at, child);
        }
    }
    static int[] heapify(int[] values) { int[] heap = values.clone(); for (int at = heap.length / 2; at >= 0; at--) sink(heap, at, heap.length); return heap; }
    static int partition(int[] values, int low, int high) {
        int border = low;
        for (int at = low; at < high; at++) if (values[at] < values[high]) swap(values, at, border++);
        swap(values, border, high);
        return border;
    }
    static int quickselect(int[] given) {
        int[] values = given.clone();
        int low = 0, high = values.length - 1, wanted = high / 2;
        while (low < high) { int border = partition(values, low, high); if (border >= wanted) high = border - 1; if (border <= wanted) low = border + 1; }
        return values[wanted];
    }

    static void heapSort(int[] values) { int[] heap = heapify(values); for (int size = heap.length - 1; size > 0; size--) { swap(heap, 0, size); sink(heap, 0, size); } }
    static void quicksort(int[] values, int low, int high) {
        if (low >= high) return;
        int border = partition(values, low, high);
        quicksort(values, low, border - 1);
        quicksort(values, border + 1, high);
    }
    static int[] mergeSort(int[] values) {
        if (values.length < 2) return values;
        int[] left = mergeSort(Arrays.copyOfRange(values, 0, values.length / 2)), right = mergeSort(Arrays.copyOfRange(values, values.length / 2, values.length));
        int[] merged = new int[values.length];
        for (int one = 0, other = 0; one + other < merged.length;) merged[one + other] = other == right.length || one < left.length && left[one] <= right[other] ? left[one++] : right[other++];
        return merged;
    }
    static void priorityQueue(int[] values) { Queue<Integer> queue = new PriorityQueue<>(); for (int value : values) queue.add(value); while (!queue.isEmpty()) queue.poll(); }
    static void treeSet(int[] values) { Set<Integer> set = new TreeSet<>(); for (int value : values) set.add(value); }
    static class Node { int key; Node left, right; Node(int key) { this.key = key; } }
    static Node insert(Node node, int key) {
        if (node == null) return new Node(key);
        if (key < node.key) node.left = insert(node.left, key); else node.right = insert(node.right, key);
        return node;
    }
    static void searchTree(int[] values) { Node root = null; for (int value : values) root = insert(root, value); }
    static void searchEach(int[] values) { for (int value : values) binarySearch(values, value); }

    static void insertionSort(int[] given) {
        int[] values = given.clone();
        for (int next = 1; next < values.length; next++) for (int at = next; at > 0 && values[at] < values[at - 1]; at--) swap(values, at, at - 1);
    }
    static void selectionSort(int[] given) {
        int[] values = given.clone();
        for (int next = 0; next < values.length; next++) {
            int least = next;
            for (int at = next + 1; at < values.length; at++) if (values[at] < values[least]) least = at;
            swap(values, next, least);
        }
    }
    static void bubbleSort(int[] given) {
        int[] values = given.clone();
        for (boolean changed = true; changed;) {
            changed = false;
            for (int at = 1; at < values.length; at++) if (values[at] < values[at - 1]) { swap(values, at, at - 1); changed = true; }
        }
    }
    static String concatenate(int n) { String text = ""; for (int index = 0; index < n; index++) text += 'x'; return text; }
    static int listDistinct(int[] values) { List<Integer> seen = new ArrayList<>(); for (int value : values) if (!seen.contains(value)) seen.add(value); return seen.size(); }
    static void prependAll(int[] values) { List<Integer> list = new ArrayList<>(); for (int value : values) list.add(0, value); }
    static void indexLinked(int[] values) { List<Integer> list = new LinkedList<>(); for (int value : values) list.add(value); for (int index = 0; index < values.length; index++) list.get(index); }

    static void matrixProduct(int n) {
        int[][] factor = new int[n][n], product = new int[n][n];
        for (int row = 0; row < n; row++) for (int column = 0; column < n; column++) for (int at = 0; at < n; at++) product[row][column] += factor[row][at] * factor[at][column];
    }
    static int threeSum(int[] values) {
        int count = 0;
        for (int first = 0; first < values.length; first++) for (int second = first + 1; second < values.length; second++)
            for (int third = second + 1; third < values.length; third++) if (values[first] + values[second] + values[third] == 0) count++;
        return count;
    }

    static long fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
    static long subsets(int n) { return n == 0 ? 1 : subsets(n - 1) + subsets(n - 1); }
    static long permutations(int n) { long count = n == 0 ? 1 : 0; for (int first = 0; first < n; first++) count += permutations(n - 1); return count; }
}
