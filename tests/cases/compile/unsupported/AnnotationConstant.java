@interface N {
    int LIMIT = 3;
    enum Level {
        LOW
    }
}
class A {
    int n = N.LIMIT;
    N.Level l;
}
