import static java.lang.Math.max;

@interface Note { String value() default ""; int[] levels() default {1, 2}; }
int calls = 1;
record Item(@Note("name") String name) {}
class Counter { int next() { return calls++; } }

@Note(value = "twice", levels = {3})
@Deprecated
int twice(@Note final int n) { return max(n, 0) * 2; }

void main() {
    List<Item> items = new ArrayList<>(List.of(new Item("a")));
    for (var _ : items) IO.println(twice(new Counter().next()));
    int _ = calls++, _ = calls++;
    IO.print(items + " " + calls);
    IO.println();
}
