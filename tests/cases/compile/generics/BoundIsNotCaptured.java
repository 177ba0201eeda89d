import java.util.*;

class A {
    <T> T first(List<T> list) { return null; }
    <L extends List<? extends Number>> void f(L list) { first(list); }
}
