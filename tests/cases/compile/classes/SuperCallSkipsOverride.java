interface Walker {
    default void go() {}
}
interface Runner extends Walker {
    default void go() {}
}
interface Hiker extends Walker {}
class Mine implements Runner, Hiker {
    void start() { Hiker.super.go(); }
}
