import java.util.*;

class A {
    void f(List<String> a) {}
    void f(List<Integer> a) {}
}
