import java.util.*;

class A {
    Object below(List<? super Number> list) { return (List<Integer>) list; }
    Object above(List<? extends Integer> list) { return (List<Number>) list; }
    Object sideways(List<String> list) { return (Set<Integer>) list; }
    Object overlapping(List<? super Integer> list) { return (List<? extends Number>) list; }
}
