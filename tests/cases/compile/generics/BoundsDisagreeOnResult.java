interface Counter {
    int next();
}
interface Namer {
    String next();
}
class Both<T extends Counter & Namer> {}
