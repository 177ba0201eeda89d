import java.util.*;

class A {
    <T extends Integer, S extends String, E extends Thread> int f(T t, S s) {
        int n = t + 1;
        for (char c : s.toCharArray()) n += c;
        return n;
    }
    <L extends List<String> & RandomAccess> int g(L l) {
        for (String s : l) {}
        return l.get(0).length();
    }
}
