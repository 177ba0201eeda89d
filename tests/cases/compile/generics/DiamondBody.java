import java.util.*;

class A {
    List<String> list = new ArrayList<>() { void extra() {} };
    Object copy(List<?> other) { return new ArrayList<>(other) {}; }
}
