interface A {
    int N = 1;
}
interface B {
    int N = 2;
}
class C implements A, B {
    int m = N;
}
