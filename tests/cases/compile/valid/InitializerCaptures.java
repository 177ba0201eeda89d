import java.util.function.*;

class A {
    static int s;
    static {
        int n = 1;
        s = new Object() {
            int m = n;
        }
        .m;
    }
    int t = switch (s) {
        default -> {
            int k = 1;
            Supplier<Integer> f = () -> k + this.t;
            yield f.get();
        }
    };
}
